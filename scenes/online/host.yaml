extends: menus/parts/screen
children:
  board:
    extends: menus/parts/board
    layout: {size: [720, fit]}
    children:
      heading: {extends: menus/parts/heading, label: {text: {en: Host a world, de: Eine Welt eröffnen}}}
      premises:
        layout: {size: [fill, fit], flow: column, gap: 8}
        bind: {shown: not running}
        children:
          where:
            extends: online/parts/row
            children:
              caption: {label: {text: {en: Address and port, de: Adresse und Port}}}
              public:
                extends: menus/parts/field
                layout: {size: [fill, 38]}
                field: {action: public, value: public, submit: go, longest: 253}
                label: {text: {en: Only this computer, de: Nur dieser Rechner}}
              port:
                extends: menus/parts/field
                layout: {size: [90, 38]}
                field: {action: port, value: port, submit: go, longest: 5}
          advice:
            extends: online/parts/note
            label:
              text:
                en: To let others in, enter the address at which they reach this computer, such as 192.168.1.20 at home. From the internet, your router must also forward the port. The world runs until you leave it, and keeps its characters for next time.
                de: Damit andere beitreten können, gib die Adresse ein, unter der sie diesen Rechner erreichen, zu Hause etwa 192.168.1.20. Aus dem Internet muss dein Router auch den Port weiterleiten. Die Welt läuft, bis du sie verlässt, und behält ihre Figuren fürs nächste Mal.
      open:
        bind: {shown: running}
        label: {text: {en: Your world is open., de: Deine Welt ist eröffnet.}, size: 18}
      visitor: {extends: online/parts/visitor}
      waiting: {bind: {shown: busy}, label: {text: {en: Lighting the hearth…, de: Das Herdfeuer wird entfacht …}, colour: d9b97f}}
      onward:
        extends: online/parts/onward
        children:
          go: {label: {text: {en: Go on, de: Weiter}}}
