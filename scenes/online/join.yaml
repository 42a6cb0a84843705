extends: menus/parts/screen
children:
  board:
    extends: menus/parts/board
    layout: {size: [720, fit]}
    children:
      heading: {extends: menus/parts/heading, label: {text: {en: Join a world, de: Einer Welt beitreten}}}
      inviting:
        extends: online/parts/row
        children:
          caption: {label: {text: {en: Invite, de: Einladung}}}
          invite:
            extends: menus/parts/field
            layout: {size: [fill, 38]}
            field: {action: invite, value: invite, submit: go, longest: 400}
            label: {text: {en: Paste it here with Ctrl+V, de: Hier mit Strg+V einfügen}, size: 14}
      recent:
        layout: {size: [fill, fit], flow: column, gap: 6}
        bind: {each: recent, shown: recent}
        children:
          server:
            extends: menus/parts/button
            layout: {size: [fill, 40]}
            button: {action: return_to}
            label: {text: {en: "Return to {address} as {name}", de: "Zurück zu {address} als {name}"}, size: 17}
      visitor: {extends: online/parts/visitor}
      waiting: {bind: {shown: busy}, label: {text: {en: Knocking…, de: Wir klopfen an …}, colour: d9b97f}}
      onward: {extends: online/parts/onward}
