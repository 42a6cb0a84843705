layout: {anchor: top_left, offset: [12, 86], flow: column, gap: 5}
bind: {each: party}
children:
  member:
    layout: {anchor: left, flow: row, gap: 4}
    children:
      frame:
        extends: hud/parts/plate
        layout: {size: [190, 52], flow: row, gap: 6, padding: [6, 4]}
        button: {action: select}
        children:
          portrait: {extends: hud/parts/portrait, layout: {size: [38, 38]}}
          facts:
            layout: {size: [fill, fit], flow: column, gap: 2}
            children:
              names:
                layout: {size: [fill, fit], flow: row}
                children:
                  name: {layout: {size: [fill, fit]}, label: {text: "{name}", size: 14}}
                  away:
                    bind: {shown: away}
                    label: {text: {en: elsewhere, de: woanders}, size: 11, colour: d9b97f}
                  selected: {layout: {size: [15, 15]}, bind: {shown: selected}, icon: {name: tick}}
              health:
                extends: hud/parts/health
                layout: {size: [fill, 14]}
                children:
                  amount: {label: {text: "{health_now}", size: 11}}
                  fallen: {label: {size: 11}}
              shield:
                extends: hud/parts/shield
                layout: {size: [fill, 7]}
                children: {sign: null, amount: null}
      statuses: {extends: hud/parts/statuses}
