extends: menus/parts/screen
children:
  board:
    extends: menus/parts/board
    layout: {size: [640, fit], gap: 10}
    children:
      heading: {extends: menus/parts/heading, label: {text: {en: Meet people nearby, de: Leute aus der Nähe treffen}}}
      privacy:
        extends: online/parts/note
        label:
          size: 15
          text:
            en: This is up to you. The server learns only a region about 120 km across, not the town, and uses it to put you with the nearest players. It shows the region to nobody, but people you meet in the game may infer it. You can change it once an hour and remove it at any time.
            de: Das ist freiwillig. Der Server erfährt nur eine Region von etwa 120 km Breite, nicht den Ort, und bringt dich damit zu den nächsten Spielern. Er zeigt die Region niemandem, doch wer dich im Spiel trifft, kann auf sie schließen. Du kannst sie einmal pro Stunde ändern und jederzeit entfernen.
      search:
        extends: menus/parts/field
        layout: {size: [fill, 40]}
        field: {action: typed, value: typed, submit: first, longest: 60}
        label: {text: {en: Type a town near you, de: Tippe einen Ort in deiner Nähe}}
      results:
        layout: {size: [fill, 226]}
        children:
          towns:
            layout: {size: [fill, fit], anchor: top, flow: column, gap: 4}
            bind: {each: towns}
            children:
              town: {extends: online/parts/small_button, layout: {size: [fill, 34]}, button: {action: choose}, label: {align: left, size: 16}}
          none:
            bind: {shown: none_found}
            label: {text: {en: "Try the nearest town of 15,000 people or more.", de: Versuch den nächsten Ort ab 15.000 Einwohnern.}, colour: d9b97f}
      buttons:
        layout: {flow: row, gap: 12}
        children:
          none: {extends: menus/parts/button, layout: {size: [200, 44]}, button: {action: choose}, label: {text: {en: No town, de: Kein Ort}}}
          back: {extends: menus/parts/button, layout: {size: [200, 44]}, button: {action: back}, label: {text: {en: Back, de: Zurück}}}
      credit: {label: {text: {en: "Towns: GeoNames, CC BY 4.0", de: "Orte: GeoNames, CC BY 4.0"}, size: 12, colour: bfa888}}
