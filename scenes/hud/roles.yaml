layout: {anchor: top_left, offset: [12, 12], flow: row, gap: 8}
bind: {each: roles}
children:
  role:
    layout: {size: [52, 52], padding: [3, 3]}
    bind: {tooltip: tooltip}
    button: {action: do}
    panel: {colour: 1b100c, border: 6b4a2a, edge: 3, radius: 99}
    icon: {value: icon, radius: 99, colour: b0a8a0}
    children:
      current:
        layout: {size: [52, 52], padding: [3, 3]}
        bind: {shown: current}
        panel: {colour: ffd77a, radius: 99}
        icon: {value: icon, radius: 99}
        children:
          tick: {layout: {size: [19, 19], anchor: top_right, offset: [6, -5]}, icon: {name: tick}}
      key:
        extends: hud/parts/key
        layout: {anchor: bottom, offset: [0, 13], padding: [4, 1]}
        label: {size: 11}
