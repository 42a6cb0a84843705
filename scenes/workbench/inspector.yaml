extends: workbench/parts/dock
children:
  time:
    layout: {size: [fill, fit], flow: row}
    children:
      pace: {extends: workbench/parts/pace}
      tick:
        layout: {size: [fill, fit]}
        label: {text: {en: "Tick {tick}", de: "Tick {tick}"}, size: 12, colour: d9b97f, align: right}
  tabs:
    layout: {size: [fill, fit], flow: row, gap: 4}
    bind: {each: tabs}
    children:
      tab: {extends: workbench/parts/tab, button: {action: tab}}
  subject:
    extends: workbench/parts/choice
    layout: {size: [fill, 24]}
    bind: {shown: not on_spawn}
    choice: {action: pick}
    label: {text: "{subject}", size: 14, colour: ffd77a}

  sections:
    extends: workbench/parts/list
    bind: {shown: on_inspect, each: sections}
    children:
      heading:
        layout: {size: [fill, 19], flow: row, gap: 4}
        panel: {radius: 4, edge: 1}
        button: {action: fold}
        children:
          sign: {layout: {size: [10, 10]}, icon: {name: next, turn: turn}}
          title: {label: {text: "{title}", size: 13, colour: ffd77a}}
      rows:
        layout: {size: [fill, fit], flow: column}
        bind: {shown: rows, each: rows}
        children:
          row:
            layout: {size: [fill, fit], flow: row, gap: 6, padding: [3, 0]}
            children:
              name: {layout: {anchor: top}, label: {text: "{name}", size: 12, colour: d9c39a}}
              place: {bind: {shown: place}, label: {text: "{place}", size: 11, colour: 8fb8d8}}
              value:
                layout: {size: [fill, fit]}
                bind: {shown: not file}
                label: {text: "{value}", size: 12, align: right, wrap: true}
              file:  # it gives way to the number
                layout: {size: [fill, fit]}
                bind: {shown: file}
                button: {action: copy}
                label: {text: "{file}", size: 11, colour: 8fb8d8}
              number: {bind: {shown: file}, label: {text: "{value}", size: 12}}
  treatments:
    layout: {size: [fill, fit], flow: row, gap: 4}
    bind: {shown: on_inspect}
    children:
      heal: &power
        extends: workbench/parts/button
        layout: {size: [fill, 24]}
        button: {action: heal, enabled: powers}
        label: {text: {en: Heal, de: Heilen}}
      wound: {<<: *power, button: {action: wound, enabled: powers}, label: {text: {en: Wound, de: Verletzen}}}
      kill: {<<: *power, button: {action: kill, enabled: powers}, label: {text: {en: Kill, de: Töten}}}

  drawing:
    layout: {size: [fill, 26], padding: [4, 0]}
    bind: {shown: on_ranges}
    label: {text: {en: Draw on the ground, de: Auf den Boden zeichnen}, size: 13}
    children:
      switch:
        extends: menus/parts/toggle
        layout: {size: [46, 26], padding: [3, 3]}
        toggle: {action: draw_ranges, value: drawing}
  circles:
    extends: workbench/parts/list
    bind: {shown: on_ranges, each: circles}
    children:
      circle:
        layout: {size: [fill, 20], flow: row, gap: 6, padding: [3, 0]}
        bind: {opacity: opacity}
        panel: {radius: 4, edge: 1}
        button: {action: circle}
        children:
          sample: {layout: {size: [13, 13]}, panel: {border: "{colour}", edge: 3, radius: 7}}
          name: {layout: {size: [fill, fit]}, label: {text: "{name}", size: 12}}
          metres: {label: {text: "{metres} m", size: 12, colour: d9c39a}}

  spawnable:
    extends: workbench/parts/list
    layout: {gap: 3}
    bind: {shown: on_spawn, each: spawnable}
    children:
      actor:
        extends: workbench/parts/button
        layout: {size: [fill, 24]}
        button: {action: spawn, enabled: powers}
        label: {text: "{name}", align: left}
        children:
          scene: {layout: {anchor: right}, label: {text: "{scene}", size: 11, colour: d9b97f}}
