extends: hud/parts/plate
layout: {size: [fit, 80], anchor: bottom, flow: row, gap: 8, padding: [9, 6]}
children:
  auto:
    extends: hud/parts/slot
    layout: {size: [42, 42]}
    bind: {scope: auto}
    children:
      caption:
        layout: {anchor: bottom, offset: [0, 17]}
        label: {text: {en: Auto, de: Auto}, size: 11, colour: d9b97f}
  slots:
    layout: {flow: row, gap: 6}
    bind: {each: slots}
    children:
      slot:
        extends: hud/parts/slot
        button: {action: do}
        children:
          key: {extends: hud/parts/key, layout: {anchor: bottom, offset: [0, 12]}}
  passive:
    extends: hud/parts/slot
    layout: {size: [42, 42]}
    bind: {scope: passive}
    panel: {radius: 99}
    icon: {radius: 99}
    children:
      caption:
        layout: {size: [48, fit], anchor: bottom, offset: [0, 17]}
        label: {text: {en: Passive, de: Passiv}, size: 11, colour: d9b97f, align: centre}
