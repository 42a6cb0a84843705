layout: {flow: row, gap: 12}
children:
  go:
    extends: menus/parts/main_button
    button: {action: go, enabled: not busy}
    label: {text: {en: Join, de: Beitreten}}
  back: {extends: menus/parts/button, layout: {size: [160, 46]}, button: {action: back}, label: {text: {en: Back, de: Zurück}}}
