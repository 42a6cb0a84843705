extends: menus/parts/row
children:
  control: {layout: {size: [220, 26]}}
  amount:
    layout: {anchor: right, offset: [-232, 0]}
    label: {text: "{amount}", size: 15, colour: d9b97f}
