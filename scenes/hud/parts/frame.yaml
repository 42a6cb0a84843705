extends: hud/parts/plate
layout: {size: [fill, 80], flow: row, gap: 8, padding: [9, 6]}
children:
  portrait: {extends: hud/parts/portrait}
  facts:
    layout: {size: [fill, fit], flow: column, gap: 3}
    children:
      names:
        layout: {size: [fill, fit], flow: row, gap: 4}
        children:
          name: {layout: {size: [fill, fit]}, label: {text: "{name}", size: 16}}
          kind: {label: {text: "{kind}", size: 12, colour: d9b97f}}
      health: {extends: hud/parts/health, bind: {shown: health_max}}
      shield: {extends: hud/parts/shield}
