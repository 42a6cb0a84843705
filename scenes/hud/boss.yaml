layout: {size: [440, fit], flow: column, gap: 3}
bind: {scope: boss}
children:
  name: {label: {text: "{name}", size: 21, colour: ffd77a, outline: true}}
  bars:
    extends: hud/parts/plate
    layout: {size: [fill, fit], flow: column, gap: 2, padding: [5, 5]}
    button: {action: select}
    children:
      health:
        extends: hud/parts/health
        children:
          amount: {label: {text: "{percent} %", size: 14}}
      shield:
        extends: hud/parts/shield
        layout: {size: [fill, 7]}
        children: {sign: null, amount: null}
