layout: {size: [260, fit], anchor: bottom, flow: column, gap: 6}
bind: {scope: player}
children:
  statuses: {extends: hud/parts/statuses}
  frame: {extends: hud/parts/frame, button: {action: select}}
