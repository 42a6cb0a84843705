children:
  blindfold:
    layout: {size: [fill, fill]}
    bind: {shown: blind}
    panel: {colour: 140b08, radius: 0}
    label: {text: {en: The paint is drying. The clock waits for you., de: Die Farbe trocknet. Die Uhr wartet auf dich.}, size: 20, colour: d9b97f, align: centre}
  status:
    extends: hud/parts/plate
    layout: {anchor: top, offset: [0, 10], flow: row, gap: 10, padding: [14, 5]}
    bind: {scope: status}
    children:
      role: {layout: {size: [150, fit]}, label: {text: "{role}", size: 20, colour: "{role_colour}", align: centre}}
      time:
        layout: {flow: column}
        children:
          clock: {layout: {size: [110, fit]}, label: {text: "{clock}", size: 32, colour: "{clock_colour}", align: centre}}
          phase: {label: {text: "{phase}", size: 13, colour: d9b97f}}
      hidden:
        layout: {size: [150, fit]}
        label: {text: {en: "{left} of {hiders} hidden", de: "{left} von {hiders} versteckt"}, size: 15, align: centre}
  poses:
    layout: {anchor: bottom, offset: [0, -12], flow: row, gap: 6}
    bind: {each: poses}
    children:
      pose:
        extends: hud/parts/plate
        layout: {flow: row, gap: 6, padding: [9, 6]}
        panel: {border: "{rim}", edge: 2}
        children:
          key: {extends: hud/parts/key}
          name: {label: {text: "{name}", size: 15, colour: "{ink}"}}
  keys:
    extends: hud/parts/plate
    layout: {anchor: bottom_right, offset: [-12, -12], padding: [12, 10]}
    bind: {shown: controls}
    children:
      controls: {extends: hud/parts/controls}
  crosshair:
    bind: {shown: crosshair}
    children:
      cooldown: {layout: {size: [34, 34]}, panel: {colour: ff5fa200, border: ff5fa2, edge: 4, radius: 17, sweep: waiting}}
      dot: {layout: {size: [8, 8]}, panel: {colour: ffffff, border: 1c1a24, edge: 1.5, radius: 4}}
      hit: {layout: {size: [58, 58]}, bind: {shown: hit}, panel: {colour: 8ff07a20, border: 8ff07a, edge: 5, radius: 29}}
  news:
    layout: {anchor: top, offset: [0, 84], flow: column, gap: 2}
    bind: {each: news}
    children:
      line: {bind: {opacity: opacity}, label: {text: "{text}", size: 17, outline: true}}
  banner: {extends: hud/parts/banner}
  result:
    extends: menus/parts/board
    layout: {anchor: bottom_right, offset: [-12, -12], size: [540, fit], gap: 6, padding: [22, 16]}  # below the names over the hiding places
    bind: {scope: result}
    children:
      heading: {extends: menus/parts/heading}
      won: {bind: {shown: won}, label: {text: {en: You win!, de: Du gewinnst!}, size: 20, colour: 8ff07a}}
      rows:
        layout: {size: [fill, fit], flow: column, gap: 3}
        bind: {each: rows}
        children:
          row:
            extends: menus/parts/card
            layout: {size: [fill, 30], flow: row, gap: 6, padding: [8, 0]}
            children:
              prize:
                layout: {size: [20, 20]}
                children:
                  cup: {layout: {size: [20, 20]}, bind: {shown: won}, icon: {name: trophy}}
              name: {label: {text: "{name}", size: 15, colour: "{colour}"}}
              story: {layout: {size: [fill, fit]}, label: {text: "{story}", size: 14, colour: d9c39a, align: right}}
      next: {label: {text: {en: "Back to the lobby in {left}", de: "Zurück zur Lobby in {left}"}, size: 14, colour: d9b97f}}
