layout: {size: [fill, fit]}
label: {text: "", size: 14, colour: d9c39a, wrap: true}
