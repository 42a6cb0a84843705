extends: menus/parts/screen
children:
  board:
    extends: menus/parts/board
    layout: {size: [680, 484]}
    children:
      heading: {extends: menus/parts/heading, label: {text: {en: Settings, de: Einstellungen}}}
      pages:
        layout: {size: [fill, 40], flow: row, gap: 6}
        bind: {each: pages}
        children:
          page:
            extends: menus/parts/button
            layout: {size: [fill, 40], padding: [0, 0]}
            button: {action: page}
            label: {size: 17}
            children:
              open:
                extends: menus/parts/main_button
                layout: {size: [fill, fill]}
                bind: {shown: open}
                panel: {border: null}
                label: {size: 17}
      general: {extends: menus/settings/general, bind: {shown: on_general}}
      picture: {extends: menus/settings/picture, bind: {shown: on_picture}}
      sound: {extends: menus/settings/sound, bind: {shown: on_sound}}
      mouse: {extends: menus/settings/mouse, bind: {shown: on_mouse}}
      keys: {extends: menus/settings/keys, bind: {shown: on_keys}}
      done:
        extends: menus/parts/main_button
        button: {action: back}
        label: {text: {en: Done, de: Fertig}}
