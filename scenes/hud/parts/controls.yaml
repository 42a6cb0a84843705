layout: {flow: column, gap: 6}
bind: {each: controls, shown: controls}
children:
  control:
    layout: {anchor: left, flow: row, gap: 8}
    children:
      keys:
        layout: {flow: row, gap: 2}
        bind: {each: keys}
        children:
          key: {extends: hud/parts/key}
      text: {label: {text: "{text}", size: 14}}
