extends: workbench/parts/dock
children:
  log:
    layout: {size: [fill, fill], flow: column, gap: 5}
    children:
      heading:
        layout: {size: [fill, fit], flow: row}
        children:
          title:
            layout: {size: [fill, fit], padding: [3, 0]}
            label:
              text: {en: Click a hit to explain it, de: Ein Klick erklärt den Treffer}
              size: 12
              colour: d9b97f
          page:
            extends: workbench/parts/choice
            layout: {size: [146, 20]}
            choice: {action: page}
            label: {text: "{page}", size: 11}
      hits:
        extends: workbench/parts/list
        bind: {each: hits}
        children:
          hit:
            layout: {size: [fill, 17], flow: row, gap: 4, padding: [2, 0]}
            button: {action: explain}
            panel: {colour: "{shade}", radius: 4, edge: 1}
            children:
              time: {layout: {size: [38, fit]}, label: {text: "{time}", size: 11, colour: a89070}}
              who: {layout: {size: [fill, fit]}, label: {text: "{source} » {target}", size: 11}}
              ability: {layout: {size: [78, fit]}, label: {text: "{ability}", size: 11, colour: d9c39a}}
              amount: {label: {text: "{amount}", size: 12, colour: "{colour}", align: right}, layout: {size: [38, fit]}}

  # Both of these change their height, so they stand below the log, whose lines must not move under the pointer.
  totals:
    layout: {size: [fill, fit], flow: column, gap: 5}
    bind: {shown: not explanation}
    children:
      controls:
        layout: {size: [fill, fit], flow: row, gap: 4}
        children:
          measures:
            layout: {size: [fill, fit], flow: row, gap: 4}
            bind: {each: measures}
            children:
              measure: {extends: workbench/parts/tab, button: {action: measure}}
          fight: {layout: {size: [36, fit]}, label: {text: "{fight} s", size: 12, colour: d9b97f, align: centre}}
          reset:
            extends: workbench/parts/button
            button: {action: reset_meter}
            label: {text: {en: Reset, de: Leeren}}
      meter:
        extends: workbench/parts/list
        layout: {size: [fill, fit]}
        bind: {each: meter}
        children:
          line:
            layout: {size: [fill, 17], flow: row, gap: 4}
            button: {action: open_player}
            panel: {radius: 4, edge: 1}
            children:
              inset: {layout: {size: [10, 1]}, bind: {shown: inset}}
              bar:
                layout: {size: [fill, fill]}
                bar: {value: share, colour: "{colour}"}
                children:
                  name:
                    layout: {size: [fill, fit], padding: [5, 0]}
                    label: {text: "{name}", size: 12, outline: true}
              amount: {layout: {size: [46, fit]}, label: {text: "{amount}", size: 12, align: right}}
              rate: {layout: {size: [54, fit]}, label: {text: "{rate}/s", size: 12, colour: d9b97f, align: right}}

  explanation:
    layout: {size: [fill, fit], flow: column, gap: 2, padding: [8, 6]}
    bind: {scope: explanation}
    panel: {colour: 4a3022, border: c99a55, edge: 1, radius: 6}
    children:
      heading:
        layout: {size: [fill, fit], flow: row}
        children:
          ability: {layout: {size: [fill, fit]}, label: {text: "{ability}: {amount}", size: 15, colour: "{colour}"}}
          close:
            extends: workbench/parts/button
            layout: {size: [22, 20], padding: [0, 0]}
            button: {action: close_explanation}
            label: {text: ×}
      who: {layout: {size: [fill, fit]}, label: {text: "{time}   {source} » {target}", size: 11, colour: d9c39a}}
      terms:
        layout: {size: [fill, fit], flow: column, gap: 2}
        bind: {each: terms}
        children:
          term:
            layout: {size: [fill, fit], flow: row}
            children:
              name: {layout: {size: [fill, fit]}, label: {text: "{name}", size: 13}}
              value: {label: {text: "{value}", size: 13}}
          place:
            layout: {size: [fill, fit], padding: [8, 0]}
            bind: {shown: place}
            button: {action: copy}
            panel: {radius: 4, edge: 1}
            label: {text: "{place}", size: 11, colour: 8fb8d8, wrap: true}
      sum: {layout: {anchor: right}, bind: {shown: sum}, label: {text: "{sum}", size: 13, colour: ffd77a}}
      lost: {layout: {anchor: right}, bind: {shown: lost}, label: {text: "{lost}", size: 12, colour: d9c39a}}
