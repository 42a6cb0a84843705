layout: {anchor: left, flow: row, gap: 3}
bind: {each: statuses, shown: statuses}
children:
  status:
    layout: {size: [31, 31], padding: [2, 2]}
    bind: {tooltip: tooltip}
    panel: {colour: 8fdc7a, radius: 7}
    icon: {value: icon, radius: 5}
    children:
      harmful:
        layout: {size: [31, 31]}
        bind: {shown: harmful}
        panel: {border: ff5a44, radius: 6, edge: 2.5}
        children:
          sign: {layout: {size: [14, 14], anchor: top_left, offset: [-3, -4]}, icon: {name: harmful}}
      seconds:
        layout: {anchor: bottom_right, offset: [0, 3]}
        bind: {shown: seconds}
        label: {text: "{seconds}", size: 13, outline: true}
      stacks:
        layout: {anchor: top_right, offset: [2, -5]}
        bind: {shown: stacks}
        label: {text: "×{stacks}", size: 13, colour: ffd23c, outline: true}
