# One setting: its name on the left, and a child `control` on the right.
extends: menus/parts/card
layout: {size: [fill, 48], padding: [14, 0]}
label: {text: "{name}", size: 17}
children:
  control: {layout: {anchor: right}}
