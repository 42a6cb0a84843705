layout: {size: [300, fit], flow: column, gap: 5, padding: [14, 11]}
panel: {colour: 2e1d16fa, shade: 1b100cfa, border: c99a55, edge: 1.5, radius: 10, shadow: 8}
children:
  title: {layout: {anchor: left}, label: {text: "{title}", size: 20, colour: ffd77a, wrap: true}}
  facts:
    layout: {anchor: left, offset: [0, -3]}
    bind: {shown: facts}
    label: {text: "{facts}", size: 13, colour: bfa888, wrap: true}
  lines:
    layout: {anchor: left, flow: column, gap: 6}
    bind: {each: lines}
    children:
      line:
        layout: {anchor: left, flow: column}
        children:
          head:
            layout: {anchor: left}
            bind: {shown: head}
            label: {text: "{head}", size: 13, colour: 9fd4f0, wrap: true}
          text: {layout: {anchor: left}, label: {text: "{text}", size: 15, wrap: true}}
  note:
    layout: {anchor: left}
    bind: {shown: note}
    label: {text: "{note}", size: 13, colour: bfa888, wrap: true}
