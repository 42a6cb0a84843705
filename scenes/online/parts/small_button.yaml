extends: menus/parts/button
layout: {size: [fit, 32], padding: [12, 0]}
panel: {radius: 8, edge: 2}
label: {size: 15}
