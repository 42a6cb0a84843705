children:
  board:
    extends: menus/parts/board
    layout: {size: [860, 540], gap: 8, padding: [24, 14]}
    children:
      top:
        layout: {size: [fill, 44]}
        children:
          heading: {extends: menus/parts/heading, layout: {anchor: left}}
          code:
            extends: menus/parts/button
            layout: {size: [240, 38], anchor: right}
            bind: {shown: online}
            button: {action: copy}
            label: {text: {en: "Copy code {code}", de: "Code {code} kopieren"}, size: 17}
      columns:
        layout: {size: [fill, fill], flow: row, gap: 16}
        children:
          members:
            extends: menus/parts/card
            layout: {size: [330, fill], flow: column, gap: 2, padding: [10, 6], scroll: true}
            bind: {each: members}
            children:
              member:
                layout: {size: [fill, 28], flow: row, gap: 6}
                children:
                  sign:
                    layout: {size: [22, 22]}
                    children:
                      owner: {layout: {size: [22, 22]}, bind: {shown: owner}, icon: {name: crown}}
                      ready: {layout: {size: [22, 22]}, bind: {shown: ready}, icon: {name: tick}}
                  name: {layout: {size: [fill, fit]}, label: {text: "{name}", size: 17}}
                  state: {label: {text: "{state}", size: 14, colour: d9b97f}}
          settings:
            layout: {size: [fill, fill], flow: column, gap: 4, scroll: true}
            children:
              options:
                layout: {size: [fill, fit], flow: column, gap: 4}
                bind: {each: options}
                children:
                  option:
                    extends: menus/parts/row
                    layout: {size: [fill, 42]}
                    children:
                      control:
                        extends: menus/parts/choice
                        layout: {size: [270, 34]}
                        bind: {shown: owning}
                        choice: {action: choose}
                        label: {text: "{choice}", size: 16}
                      chosen:
                        layout: {anchor: right}
                        bind: {shown: not owning}
                        label: {text: "{choice}", size: 17, colour: ffd77a}
              private:
                extends: menus/parts/row
                layout: {size: [fill, 42]}
                bind: {shown: online}
                label: {text: {en: Private, de: Privat}}
                children:
                  control: {extends: menus/parts/toggle, toggle: {action: private, value: private, enabled: owning}}
              watch:
                extends: menus/parts/row
                layout: {size: [fill, 42]}
                bind: {shown: online}
                label: {text: {en: I only watch, de: Ich schaue nur zu}}
                children:
                  control: {extends: menus/parts/toggle, toggle: {action: watch, value: watching}}
      advice:
        layout: {size: [fill, fit], padding: [12, 2]}
        bind: {shown: advice}
        label: {text: "{advice}", size: 16, colour: d9b97f, wrap: true, align: centre}
      status: {label: {text: "{status}", size: 15, colour: ffd77a}}
      buttons:
        layout: {flow: row, gap: 12}
        children:
          start:
            extends: menus/parts/main_button
            layout: {size: [240, 46]}
            bind: {shown: owning}
            button: {action: start, enabled: can_start}
            label: {text: {en: Start the game, de: Spiel starten}}
          declare:
            extends: menus/parts/main_button
            layout: {size: [240, 46]}
            bind: {shown: guest}
            button: {action: ready}
            label: null
            children:
              up: {bind: {shown: not ready}, label: {text: {en: I am ready, de: Ich bin bereit}, size: 20, colour: 3a1e0e}}
              down: {bind: {shown: ready}, label: {text: {en: "Wait, not yet", de: Doch noch nicht}, size: 20, colour: 3a1e0e}}
          back:
            extends: menus/parts/button
            layout: {size: [240, 46]}
            button: {action: back}
            label: {text: {en: Walk around, de: Herumlaufen}}
          leave:
            extends: menus/parts/button
            layout: {size: [240, 46]}
            button: {action: leave}
            label: {text: {en: Back to the tavern, de: Zurück zur Taverne}}
