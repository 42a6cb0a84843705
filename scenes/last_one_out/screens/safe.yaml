layout: {flow: column, offset: [0, -10]}
bind: {scope: safe_picture, opacity: opacity}
children:
  picture: {layout: {size: [230, 230]}, icon: {name: safe}}
  word: {label: {text: {en: SAFE, de: SAFE}, size: 92, colour: 8ff07a, outline: true}}
  index: {label: {text: {en: "Number {index}", de: "Platz {index}"}, size: 28, outline: true}}
