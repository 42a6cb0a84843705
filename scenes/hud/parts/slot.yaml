layout: {size: [62, 62], padding: [2, 2]}
bind: {tooltip: tooltip}
panel: {colour: 120a08, border: c99a55, radius: 11}
icon: {value: icon, radius: 9}
children:
  far:
    layout: {size: [fill, fill]}
    bind: {shown: far}
    panel: {colour: 6e0c0cb0, radius: 9}
    children:
      sign: {layout: {size: [24, 24], anchor: top_right}, icon: {name: far}}
  cooldown:
    layout: {size: [fill, fill]}
    bind: {shown: cooldown}
    panel: {colour: 0c0608c4, radius: 9, sweep: cooldown}
  glint:
    layout: {size: [fill, fill]}
    bind: {shown: glint, opacity: glint}
    panel: {colour: fff4dcb0, border: ffffff, edge: 3, radius: 9}
  seconds:
    bind: {shown: seconds}
    label: {text: "{seconds}", size: 25, outline: true}
