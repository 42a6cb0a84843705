children:
  shade: {layout: {size: [800, 3000], anchor: left, offset: [-400, 0]}, panel: {radius: 0, shadow: 260}}
  menu:
    layout: {size: [480, fit], anchor: left, offset: [44, -10], flow: column, gap: 8}
    children:
      emblem: {layout: {size: [104, 104], offset: [0, 18]}, icon: {name: emblem}}
      name: {label: {text: {en: Hearthgate, de: Hearthgate}, size: 76, colour: ffd77a, outline: true}}
      motto:
        layout: {offset: [0, -6]}
        label:
          text: {en: Break the portal. Brave the gate. Come home., de: Brich das Portal. Wag dich durchs Tor. Komm heim.}
          size: 18
          outline: true
      play:
        extends: menus/parts/main_button
        layout: {size: [300, 58]}
        button: {action: play}
        label: {text: {en: Play, de: Spielen}, size: 28}
      entries:
        extends: menus/parts/entries
        children: {entry: {layout: {size: [300, 42]}}}
      last:
        layout: {size: [300, 42], flow: row, gap: 8}
        children:
          settings:
            extends: menus/parts/button
            layout: {size: [170, fill]}
            button: {action: settings}
            label: {text: {en: Settings, de: Einstellungen}}
          quit:
            extends: menus/parts/button
            layout: {size: [fill, fill]}
            button: {action: quit}
            label: {text: {en: Quit, de: Beenden}}
  language:
    extends: menus/parts/button
    layout: {size: [110, 34], anchor: bottom_right, offset: [-16, -16]}
    button: {action: language}
    label: {text: {en: Deutsch, de: English}, size: 15}
