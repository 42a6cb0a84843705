extends: menus/parts/button
layout: {size: [fill, 54], flow: row, gap: 8, padding: [12, 0]}
bind: {tooltip: tooltip}
button: {action: choose_tier, enabled: unlocked}
label: null
children:
  sign:
    layout: {size: [24, 24]}
    panel: {colour: 120a0899, radius: 12}
    children:
      chosen: {layout: {size: [24, 24]}, bind: {shown: chosen}, icon: {name: tick}}
      locked: {layout: {size: [24, 24]}, bind: {shown: not unlocked}, icon: {name: lock}}
  name: {layout: {size: [fill, fit]}, label: {text: "{name}", size: 18}}
  cup: {layout: {size: [20, 20]}, bind: {shown: best}, icon: {name: trophy}}
  best: {label: {text: "{best}", size: 15, colour: ffd77a}}
