extends: workbench/parts/button
layout: {padding: [4, 0]}
children:
  less: {layout: {size: [13, 13], anchor: left}, icon: {name: previous}}
  more: {layout: {size: [13, 13], anchor: right}, icon: {name: next}}
