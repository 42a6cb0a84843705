extends: hud/parts/plate
layout: {anchor: bottom, offset: [0, -18], flow: row, gap: 10, padding: [12, 8]}
bind: {scope: spectator}
children:
  previous:
    extends: menus/parts/button
    layout: {size: [66, 38], flow: row, gap: 4}
    button: {action: left}
    label: null
    children:
      arrow: {layout: {size: [18, 18]}, icon: {name: previous}}
      key: {extends: hud/parts/key, label: {text: "{previous}"}}
  who:
    layout: {size: [200, fit], flow: column}
    children:
      title: {label: {text: {en: You are watching, de: Die Kamera folgt}, size: 13, colour: d9b97f}}
      name: {label: {text: "{name}", size: 20}}
  next:
    extends: menus/parts/button
    layout: {size: [66, 38], flow: row, gap: 4}
    button: {action: right}
    label: null
    children:
      key: {extends: hud/parts/key, label: {text: "{next}"}}
      arrow: {layout: {size: [18, 18]}, icon: {name: next}}
  leave:
    extends: menus/parts/button
    layout: {size: [200, 38]}
    button: {action: leave}
    label: {text: {en: Back to the tavern, de: Zurück zur Taverne}, size: 17}
