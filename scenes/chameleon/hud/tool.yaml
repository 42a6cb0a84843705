extends: menus/parts/button
layout: {size: [98, 28], padding: [4, 0]}
panel: {radius: 8, edge: 2}
label: {size: 14}
