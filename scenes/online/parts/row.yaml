# A caption, and children to its right.
extends: menus/parts/card
layout: {size: [fill, 50], flow: row, gap: 8, padding: [14, 0]}
children:
  caption: {layout: {size: [150, fit]}, label: {text: "", size: 16, colour: d9b97f}}
