extends: hud/parts/groove
layout: {size: [fill, 13], padding: [1, 1]}
bind: {shown: shielded}
bar: {value: shield, colour: 9fe0ff, shade: 4a9be0}
children:
  overcharge:
    layout: {size: [fill, fill]}
    bind: {shown: overcharged}
    panel: {colour: fff2b0, shade: f2b544, radius: 4}
  sign: {layout: {size: [13, 13], anchor: left}, icon: {name: shield}}
  amount: {label: {text: "{shield_now}", size: 11, outline: true}}
