extends: menus/parts/card
layout: {size: [fill, 48], flow: row, gap: 10, padding: [14, 0]}
children:
  lamp:
    layout: {size: [12, 12]}
    panel: {colour: 5a4636, radius: 6}
    children:
      lit: {layout: {size: [12, 12]}, bind: {shown: online}, panel: {colour: 8ff07a, radius: 6}}
  who:
    layout: {size: [fill, fit], flow: column}
    children:
      name: {layout: {size: [fill, fit]}, label: {text: "{name}", size: 17}}
      state: {layout: {size: [fill, fit]}, label: {text: "{state}", size: 12, colour: bfa888}}
  deeds:
    layout: {flow: row, gap: 5}
    bind: {each: deeds}
    children:
      deed: {extends: online/parts/small_button, button: {action: deed}}
