children:
  hints:
    extends: hud/parts/plate
    layout: {anchor: right, offset: [-12, 44], padding: [12, 10]}
    bind: {shown: controls}
    children:
      controls: {extends: hud/parts/controls}
