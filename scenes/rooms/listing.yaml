extends: menus/parts/screen
children:
  board:
    extends: menus/parts/board
    layout: {size: [660, fit], gap: 10}
    children:
      top:
        layout: {flow: row, gap: 12}
        children:
          emblem: {layout: {size: [44, 44]}, icon: {value: icon}}
          heading: {extends: menus/parts/heading}
      about: {layout: {size: [fill, fit]}, label: {text: "{description}", wrap: true, align: centre}}
      seats: {label: {text: {en: "{fewest} to {most} players", de: "{fewest} bis {most} Mitspielende"}, size: 14, colour: d9b97f}}
      alone:
        layout: {size: [fill, fit]}
        bind: {shown: needs_others}
        label:
          text:
            en: On your own you can only practise. For a match, host or join a shared world from the title screen.
            de: Allein kannst du nur üben. Für ein Match öffne oder betritt im Titelbild eine gemeinsame Welt.
          size: 15
          colour: ffd77a
          wrap: true
          align: centre
      open:
        layout: {flow: row, gap: 12}
        children:
          public:
            extends: menus/parts/main_button
            button: {action: open}
            label: {text: {en: Open a room, de: Raum öffnen}}
          private:
            extends: menus/parts/button
            bind: {shown: online}
            button: {action: open_private}
            label: {text: {en: Open a private room, de: Privaten Raum öffnen}}
      list:
        extends: menus/parts/card
        layout: {size: [fill, 170], padding: [6, 6]}
        bind: {shown: online}
        children:
          none:
            bind: {shown: not rooms}
            label: {text: {en: No room is open yet., de: Noch ist kein Raum offen.}, colour: bfa888}
          rooms:
            layout: {size: [fill, fill], flow: column, gap: 4, scroll: true}
            bind: {each: rooms}
            children:
              room:
                extends: menus/parts/button
                layout: {size: [fill, 38], flow: row, gap: 16, padding: [12, 0]}
                button: {action: join}
                label: null
                children:
                  owner: {layout: {size: [fill, fit]}, label: {text: "{owner}", size: 17}}
                  count: {label: {text: "{players} / {most}", colour: d9b97f}}
                  join: {bind: {shown: not watch_only}, label: {text: {en: Join, de: Beitreten}, colour: 8ff07a}}
                  watch: {bind: {shown: watch_only}, label: {text: {en: Watch, de: Zuschauen}, colour: 9fe0ff}}
      by_code:
        layout: {flow: row, gap: 12}
        bind: {shown: online}
        children:
          code:
            extends: menus/parts/field
            field: {action: type_code, value: code, submit: join_by_code, longest: 12}
            label: {text: {en: A room's code, de: Code eines Raums}}
          join:
            extends: menus/parts/button
            layout: {size: [260, 38]}
            button: {action: join_by_code, enabled: code}
            label: {text: {en: Join by code, de: Mit Code beitreten}, size: 18}
      back:
        extends: menus/parts/button
        layout: {size: [200, 38]}
        button: {action: back}
        label: {text: {en: Back, de: Zurück}, size: 18}
