extends: hud/parts/plate
layout: {size: [fill, fit], flow: column, gap: 2, padding: [8, 5]}
bind: {shown: threat}
children:
  heading:
    layout: {size: [fill, fit], flow: row}
    children:
      title:
        layout: {size: [fill, fit]}
        label: {text: {en: Threat, de: Bedrohung}, size: 12, colour: d9b97f}
      warning:
        bind: {shown: attacks_you}
        label: {text: {en: Attacks you!, de: Greift dich an!}, size: 12, colour: ff9c86}
  rows:
    layout: {size: [fill, fit], flow: column, gap: 2}
    bind: {each: threat}
    children:
      row:
        extends: hud/parts/groove
        layout: {size: [fill, 16]}
        bar: {value: share, colour: "{colour}"}
        children:
          attacked:
            layout: {size: [16, 16], anchor: left, offset: [2, 0]}
            bind: {shown: attacked}
            icon: {name: swords}
          name:
            layout: {size: [160, fit], anchor: left, offset: [22, 0]}
            label: {text: "{name}", size: 12, outline: true}
          percent:
            layout: {anchor: right, offset: [-5, 0]}
            label: {text: "{percent} %", size: 12, outline: true}
