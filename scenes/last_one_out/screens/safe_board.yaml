extends: hud/parts/plate
layout: {anchor: top_right, offset: [-20, 20], size: [210, fit], flow: column, gap: 1, padding: [12, 8]}
bind: {scope: safe_board}
children:
  title: {label: {text: {en: SAFE, de: SAFE}, size: 20, colour: 8ff07a}}
  rows:
    layout: {size: [fill, fit], flow: column}
    bind: {each: rows}
    children:
      row:
        layout: {size: [fill, 23], flow: row, gap: 6}
        children:
          index: {layout: {size: [24, fit]}, label: {text: "{index}", colour: 8ff07a, align: right}}
          other: {layout: {size: [fill, fit]}, bind: {shown: not me}, label: {text: "{name}"}}
          me: {layout: {size: [fill, fit]}, bind: {shown: me}, label: {text: "{name}", colour: ffd77a}}
          crown: {layout: {size: [20, 20]}, bind: {shown: first}, icon: {name: crown}}
