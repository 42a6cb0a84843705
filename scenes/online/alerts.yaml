children:
  interrupted:
    extends: hud/parts/plate
    layout: {offset: [0, -120], padding: [28, 14]}
    bind: {shown: interrupted}
    label:
      text: {en: The connection is lost. Trying to get back…, de: Die Verbindung ist weg. Wir versuchen es wieder …}
      size: 20
      colour: ffd77a
  invitations:
    layout: {anchor: top_right, offset: [-190, 56], flow: column, gap: 6}
    bind: {each: invitations}
    children:
      invitation:
        extends: hud/parts/plate
        layout: {size: [260, fit], flow: column, gap: 8, padding: [12, 10]}
        children:
          text:
            layout: {size: [fill, fit]}
            label: {text: {en: "{name} asks you into a party.", de: "{name} lädt dich in eine Gruppe ein."}, wrap: true, align: centre}
          answers:
            layout: {flow: row, gap: 8}
            children:
              accept:
                extends: menus/parts/main_button
                layout: {size: [110, 32]}
                button: {action: accept}
                label: {text: {en: Accept, de: Annehmen}, size: 15}
              decline:
                extends: online/parts/small_button
                layout: {size: [110, 32]}
                button: {action: decline}
                label: {text: {en: Decline, de: Ablehnen}}
