panel: {colour: 140b0870, radius: 0}
children:
  board:
    extends: menus/parts/board
    children:
      heading: {extends: menus/parts/heading, label: {text: {en: Pause, de: Pause}}}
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
