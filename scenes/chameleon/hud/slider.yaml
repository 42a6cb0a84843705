layout: {size: [fill, 18]}
children:
  name: {layout: {anchor: left}, label: {text: "", size: 13}}
  control: {layout: {size: [96, 16], anchor: left, offset: [62, 0]}, slider: {action: none, value: none, step: 0.01}}
  amount: {layout: {anchor: right}, label: {text: "", size: 12, colour: d9b97f}}
