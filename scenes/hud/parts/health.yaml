extends: hud/parts/groove
layout: {size: [fill, 20], padding: [1, 1]}
children:
  trail: {layout: {size: [fill, fill]}, bar: {value: trail, colour: fff0cf}}
  friend:
    layout: {size: [fill, fill]}
    bind: {shown: not hostile}
    bar: {value: health, colour: 86dd62, shade: 3d9a3c}
  foe:
    layout: {size: [fill, fill]}
    bind: {shown: hostile}
    bar: {value: health, colour: f5735a, shade: b5302c}
  low:
    layout: {size: [fill, fill]}
    bind: {shown: low}
    panel: {border: ff5a44, radius: 4}
    bar: {value: health, colour: ffb04a, shade: e0502c}
  amount:
    bind: {shown: not dead}
    label: {text: "{health_now} / {health_max}", size: 13, outline: true}
  fallen:
    bind: {shown: dead}
    label: {text: {en: Fallen, de: Gefallen}, size: 13, outline: true}
