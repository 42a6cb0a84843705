children:
  faults:
    layout: {size: [570, fit], anchor: bottom, offset: [0, -200], flow: column, gap: 4, padding: [14, 10]}
    panel: {colour: 4a1410f2, shade: 300c0af2, border: e0604a, radius: 10, shadow: 8}
    children:
      title:
        layout: {anchor: left}
        label:
          text: {en: Not reloaded. The old values keep running., de: Nicht neu geladen. Die alten Werte gelten weiter.}
          size: 16
          colour: ffb09a
      lines:
        layout: {size: [fill, fit], flow: column, gap: 4}
        bind: {each: faults}
        children:
          fault: {layout: {size: [fill, fit]}, label: {text: "{text}", size: 14, wrap: true}}
      more:
        layout: {anchor: left}
        bind: {shown: more}
        label: {text: {en: "{more} more; mmo check lists them all", de: "{more} weitere; mmo check nennt alle"}, size: 13, colour: ffb09a}
