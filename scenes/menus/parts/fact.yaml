layout: {size: [fill, 26]}
label: {text: "{name}", colour: d9c39a}
children:
  value: {layout: {anchor: right}, label: {text: "{value}"}}
