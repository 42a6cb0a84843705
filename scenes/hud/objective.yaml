extends: hud/parts/plate
layout: {size: [fit, 36], flow: row, gap: 8, padding: [16, 0]}
bind: {shown: objective}
panel: {radius: 18}
children:
  text: {label: {text: "{objective}", size: 17}}
  arrow:
    layout: {size: [26, 26]}
    bind: {shown: distance}
    icon: {name: arrow, turn: bearing, colour: ffd77a}
  distance:
    layout: {size: [42, fit]}
    bind: {shown: distance}
    label: {text: "{distance} m", size: 15, colour: ffd77a}
