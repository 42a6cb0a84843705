layout: {flow: row, gap: 4}
children:
  pause:
    extends: workbench/parts/button
    layout: {flow: row, gap: 4}
    button: {action: pause}
    children:
      go: {layout: {size: [14, 14]}, bind: {shown: paused}, icon: {name: play}}
      halt: {layout: {size: [14, 14]}, bind: {shown: not paused}, icon: {name: pause}}
      key: {bind: {shown: pause_key}, label: {text: "{pause_key}", size: 11, colour: d9b97f}}
  step:
    extends: workbench/parts/button
    layout: {flow: row, gap: 4}
    button: {action: step}
    children:
      sign: {layout: {size: [14, 14]}, icon: {name: step}}
      key: {bind: {shown: step_key}, label: {text: "{step_key}", size: 11, colour: d9b97f}}
  speed:
    extends: workbench/parts/choice
    layout: {size: [78, 24]}
    choice: {action: speed}
    label: {text: "{speed}×"}
