extends: menus/parts/screen
children:
  board:
    extends: menus/parts/board
    layout: {size: [860, 540], gap: 10, padding: [24, 16]}
    children:
      heading: {extends: menus/parts/heading, label: {text: {en: People, de: Leute}}}
      tabs:
        layout: {flow: row, gap: 6}
        bind: {each: tabs}
        children:
          tab:
            extends: menus/parts/button
            layout: {size: [150, 38]}
            button: {action: tab}
            label: {size: 17}
            children:
              mark: {layout: {size: [90, 4], anchor: bottom, offset: [0, -3]}, bind: {shown: chosen}, panel: {colour: f7bd55, radius: 2}}
      page:
        layout: {size: [fill, fill]}
        children:
          nobody: {bind: {shown: nobody}, label: {text: "{nobody}", colour: d9b97f}}
          people:
            layout: {size: [fill, fill], flow: column, gap: 5, scroll: true}
            bind: {each: people, shown: people}
            children:
              person: {extends: online/person}
          me: {extends: online/me, bind: {shown: me}}
      footer:
        layout: {size: [fill, fit], flow: row, gap: 10}
        children:
          friend:
            extends: menus/parts/field
            bind: {shown: friends}
            field: {action: typed, value: typed, submit: befriend, longest: 20}
            label: {text: {en: Add a friend by name, de: Freund mit Namen hinzufügen}, size: 15}
          leave_party:
            extends: online/parts/small_button
            bind: {shown: in_party}
            button: {action: leave_party}
            label: {text: {en: Leave the party, de: Gruppe verlassen}}
          gap: {layout: {size: [fill, 1]}}
          done: {extends: menus/parts/main_button, layout: {size: [200, 44]}, button: {action: back}, label: {text: {en: Done, de: Fertig}}}
