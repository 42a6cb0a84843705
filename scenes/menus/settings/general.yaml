extends: menus/settings/page
children:
  language:
    extends: menus/parts/row
    label: {text: {en: Language, de: Sprache}}
    children:
      control: {extends: menus/parts/choice, choice: {action: language}, label: {text: "{language}"}}
  interface_scale:
    extends: menus/parts/row
    label: {text: {en: Interface size, de: Größe der Oberfläche}}
    children:
      control:
        extends: menus/parts/choice
        choice: {action: interface_scale}
        label: {text: "{interface_scale_percent} %"}
  hints:
    extends: menus/parts/row
    label: {text: {en: Hints for new players, de: Hinweise für Neulinge}}
    children:
      control: {extends: menus/parts/toggle, toggle: {action: hints, value: hints}}
