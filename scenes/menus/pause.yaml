extends: menus/parts/screen
children:
  board:
    extends: menus/parts/board
    children:
      pause: {extends: menus/parts/heading, bind: {shown: still}, label: {text: {en: Pause, de: Pause}}}
      running:
        extends: menus/parts/heading
        bind: {shown: not still}
        label: {text: {en: The game goes on, de: Das Spiel läuft weiter}}
      columns:
        layout: {flow: row, gap: 20}
        children:
          buttons:
            layout: {anchor: top, flow: column, gap: 8}
            children:
              resume:
                extends: menus/parts/main_button
                button: {action: back}
                label: {text: {en: Resume, de: Weiterspielen}}
              entries: {extends: menus/parts/entries}
              settings:
                extends: menus/parts/button
                button: {action: settings}
                label: {text: {en: Settings, de: Einstellungen}}
              leave:
                extends: menus/parts/button
                button: {action: leave}
                label: {text: {en: Back to the title, de: Zum Titelbild}}
              quit:
                extends: menus/parts/button
                button: {action: quit}
                label: {text: {en: Quit, de: Beenden}}
          help:
            extends: menus/parts/card
            layout: {anchor: top, padding: [14, 12]}
            bind: {shown: controls}
            children:
              controls: {extends: hud/parts/controls}
      warning:
        bind: {shown: warning}
        label: {text: "{warning}", size: 15, colour: ffd77a}
