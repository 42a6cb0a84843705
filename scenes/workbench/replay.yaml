children:
  bar:
    extends: workbench/parts/dock
    layout: {size: [520, fit], anchor: bottom, offset: [-60, -102], gap: 3, padding: [10, 6]}
    bind: {shown: not in_control}
    children:
      timeline:
        layout: {size: [fill, 18]}
        slider: {action: seek, value: position, step: 0.0001}
      controls:
        layout: {size: [fill, fit], flow: row, gap: 4}
        children:
          pace: {extends: workbench/parts/pace}
          back: {extends: workbench/parts/button, button: {action: back}, label: {text: "-10 s"}}
          on: {extends: workbench/parts/button, button: {action: "on"}, label: {text: +10 s}}
          time: {layout: {size: [fill, fit]}, label: {text: "{time} / {length}", size: 13, align: centre}}
          take_over:
            extends: workbench/parts/button
            panel: {colour: f7bd55, shade: d9802a}
            button: {action: take_over}
            label: {text: {en: Take over (Enter), de: Übernehmen (Enter)}, colour: 3a1e0e}
      notes:
        layout: {size: [fill, fit], flow: row, gap: 8}
        children:
          verdict:
            layout: {size: [fill, fit]}
            label: {text: "{verdict}", size: 12, colour: "{verdict_colour}", wrap: true}
          follow:
            extends: workbench/parts/button
            layout: {size: [130, 20]}
            bind: {shown: several}
            button: {action: follow}
            label: {text: {en: "{player} (Tab)", de: "{player} (Tab)"}, size: 12}
  hand_back:
    extends: workbench/parts/button
    layout: {size: [154, 56], anchor: bottom_left, offset: [10, -24]}
    bind: {shown: in_control}
    button: {action: hand_back}
    label: {text: {en: Back to the replay (Backspace), de: Zurück zur Aufzeichnung (Rücktaste)}, wrap: true}
