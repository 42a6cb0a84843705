children:
  hints:
    extends: hud/parts/plate
    layout: {anchor: right, offset: [-12, 10], flow: column, gap: 6, padding: [12, 10]}
    bind: {each: hints}
    children:
      hint:
        layout: {anchor: left, flow: row, gap: 8}
        children:
          keys:
            layout: {flow: row, gap: 2}
            bind: {each: keys}
            children:
              key: {extends: hud/parts/key}
          text: {label: {text: "{text}", size: 14}}
