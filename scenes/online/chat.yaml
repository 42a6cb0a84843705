children:
  glimpse:
    layout: {size: [400, fit], anchor: bottom_left, offset: [12, -130], flow: column, gap: 2, padding: [8, 6]}
    panel: {colour: 1b100c70, radius: 10}
    bind: {each: glimpse, shown: glimpse}
    children:
      line: {extends: online/parts/line}
  box:
    extends: hud/parts/plate
    layout: {size: [430, fit], anchor: bottom_left, offset: [12, -130], flow: column, gap: 6, padding: [8, 8]}
    bind: {shown: open}
    children:
      lines:
        layout: {size: [fill, 170], flow: column, gap: 2, scroll: true, follow: true}
        bind: {each: lines}
        children:
          line: {extends: online/parts/line}
      field:
        extends: menus/parts/field
        layout: {size: [fill, 32]}
        field: {action: typed, value: typed, submit: send, longest: 240}
        label: {text: {en: "Say something, or /help", de: "Sag etwas, oder /help"}, size: 15}
      emotes:
        layout: {anchor: left, flow: row, gap: 4}
        bind: {each: emotes}
        children:
          emote: {extends: online/parts/small_button, layout: {size: [fit, 24], padding: [9, 0]}, button: {action: emote}, label: {size: 13}}
