label: {text: "{title}", size: 32, colour: ffd77a, outline: true}
