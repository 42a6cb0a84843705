layout: {size: [260, fit], anchor: bottom}
children:
  selected:
    layout: {size: [fill, fit], flow: column, gap: 6}
    bind: {scope: target}
    children:
      statuses: {extends: hud/parts/statuses}
      threat: {extends: hud/threat}
      frame: {extends: hud/parts/frame}
