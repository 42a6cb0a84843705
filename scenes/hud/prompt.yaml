children:
  prompt:
    extends: hud/parts/plate
    layout: {anchor: bottom, offset: [0, -112], flow: row, gap: 8, padding: [10, 6]}
    bind: {shown: text}
    button: {action: interact}
    children:
      key: {extends: hud/parts/key}
      text: {label: {text: "{text}", size: 15}}
