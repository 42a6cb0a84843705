# Both sides stretch with the window, and leave the party's first frames, the minimap, the player's statuses and the action bar free.
layout: {padding: [10, 10]}
children:
  left:
    layout: {size: [300, fill], anchor: left, flow: column}
    children:
      above: {layout: {size: [0, 190]}}
      inspector: {extends: workbench/inspector, layout: {size: [fill, fill]}}
      below: {layout: {size: [0, 124]}}
  right:
    layout: {size: [340, fill], anchor: right, flow: column}
    children:
      above: {layout: {size: [0, 250]}}
      journal: {extends: workbench/journal, layout: {size: [fill, fill]}}
      below: {layout: {size: [0, 90]}}
