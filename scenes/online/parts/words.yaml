layout: {size: [fill, fit]}
label: {text: "", size: 14, outline: true, wrap: true}
