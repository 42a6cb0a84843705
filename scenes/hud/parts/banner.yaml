layout: {anchor: top, offset: [0, 140], flow: column}
bind: {scope: banner, opacity: opacity}
children:
  text: {label: {text: "{text}", size: 42, colour: ffd77a, outline: true}}
  detail: {label: {text: "{detail}", size: 22, outline: true}}
