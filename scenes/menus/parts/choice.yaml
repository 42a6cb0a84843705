extends: menus/parts/button
layout: {size: [220, 36], anchor: right}
panel: {radius: 9, edge: 2}
label: {size: 17}
children:
  less: {layout: {size: [18, 18], anchor: left}, icon: {name: previous}}
  more: {layout: {size: [18, 18], anchor: right}, icon: {name: next}}
