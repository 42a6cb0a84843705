extends: hud/parts/plate
layout: {anchor: top_left, offset: [20, 20], size: [210, fit], flow: column, padding: [8, 5]}
bind: {scope: timer}
children:
  name: {label: {text: "{title}", size: 13, colour: d9b97f}}
  calm: {bind: {shown: calm}, label: {text: "{time}", size: 30}}
  urgent: {bind: {shown: urgent}, label: {text: "{time}", size: 30, colour: ff6a52}}
  tally: {bind: {shown: tally}, label: {text: "{tally}", size: 16, colour: 8ff07a}}
