layout: {size: [176, fit], anchor: top_right, offset: [-10, 12], flow: column, gap: 3}
children:
  map:
    layout: {size: [158, 158], padding: [6, 6]}
    panel: {colour: d9ab5e, shade: 7d5429, border: 2a1912, edge: 1.5, radius: 99}
    canvas: {value: minimap}
    children:
      menu:
        extends: hud/parts/plate
        layout: {size: [28, 28], anchor: top_right, offset: [10, -5], padding: [5, 5]}
        panel: {radius: 99, colour: 3a261c, shade: 22150f}
        button: {action: menu}
        icon: {name: menu}
  sign:
    layout: {flow: column, gap: 2, padding: [9, 4]}
    panel: {colour: 22150fb8, radius: 9}
    children:
      place: {label: {text: "{place}", size: 15, wrap: true, align: centre}}
      tier: {bind: {shown: tier}, label: {text: "{tier}", size: 13, colour: ffd77a, wrap: true, align: centre}}
      clock: {bind: {shown: clock}, label: {text: "{clock}", size: 20}}
      best:
        bind: {shown: best}
        label: {text: {en: "Best time {best}", de: "Bestzeit {best}"}, size: 13}
