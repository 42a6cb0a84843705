children:
  board:
    extends: menus/parts/board
    layout: {size: [480, 500]}
    children:
      heading: {extends: menus/parts/heading, label: {text: {en: Replays, de: Aufzeichnungen}}}
      none:
        layout: {size: [fill, fit]}
        bind: {shown: not replays}
        label:
          text:
            en: There are none yet. While you play alone, press Esc and choose “Save a replay”.
            de: Es gibt noch keine. Drücke im Solospiel Esc und wähle „Aufzeichnung sichern“.
          align: centre
          wrap: true
      replays:
        layout: {size: [fill, fill], flow: column, gap: 6, scroll: true}
        bind: {each: replays}
        children:
          replay:
            extends: menus/parts/button
            layout: {size: [400, 38]}
            button: {action: watch}
            label: {size: 17}
      back: {extends: menus/parts/main_button, button: {action: back}, label: {text: {en: Back, de: Zurück}}}
