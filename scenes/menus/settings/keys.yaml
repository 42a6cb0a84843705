extends: menus/settings/page
layout: {padding: [10, 0]}
children:
  bindings:
    layout: {size: [fill, fit], flow: column, gap: 4}
    bind: {each: bindings}
    children:
      binding:
        extends: menus/parts/row
        layout: {size: [fill, 40]}
        children:
          control:
            extends: menus/parts/button
            layout: {size: [200, 32], anchor: right}
            panel: {radius: 8, edge: 2}
            button: {action: rebind}
            label: {text: "{key}", size: 16}
  reset:
    extends: menus/parts/button
    layout: {size: [260, 36], anchor: right, offset: [-14, 0]}
    button: {action: reset_keys}
    label: {text: {en: Reset all keys, de: Alle Tasten zurücksetzen}, size: 16}
