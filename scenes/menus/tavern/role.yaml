extends: menus/parts/card
layout: {size: [fill, 104], flow: row, gap: 12, padding: [12, 8]}
children:
  portrait: {extends: hud/parts/portrait, layout: {size: [68, 68]}}
  about:
    layout: {size: [fill, fit], flow: column, gap: 2}
    children:
      name: {layout: {anchor: left}, label: {text: "{name}", size: 21, colour: "{colour}"}}
      description: {layout: {anchor: left}, label: {text: "{description}", size: 14, wrap: true}}
  buttons:
    layout: {flow: column, gap: 6}
    children:
      play_as:
        extends: menus/parts/button
        layout: {size: [190, 36]}
        button: {action: play_as}
        label: null
        children:
          other:
            bind: {shown: not current}
            label: {text: {en: Play this role, de: Diese Rolle spielen}, size: 15}
          tick: {layout: {size: [20, 20], anchor: left}, bind: {shown: current}, icon: {name: tick}}
          current:
            bind: {shown: current}
            label: {text: {en: Your role, de: Deine Rolle}, size: 15, colour: ffd77a}
      companion:
        extends: menus/parts/button
        layout: {size: [190, 36]}
        button: {action: companion, enabled: available}
        label: null
        children:
          hire:
            bind: {shown: not hired}
            label: {text: {en: "Hire {companion}", de: "{companion} anheuern"}, size: 15}
          dismiss:
            bind: {shown: hired}
            label: {text: {en: "Dismiss {companion}", de: "{companion} entlassen"}, size: 15, colour: ffd77a}
