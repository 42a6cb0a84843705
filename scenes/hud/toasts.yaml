children:
  toasts:
    layout: {anchor: top, offset: [0, 60], flow: column, gap: 6}
    bind: {each: toasts}
    children:
      toast:
        layout: {size: [520, fit], flow: row, gap: 10, padding: [12, 8]}
        bind: {opacity: opacity}
        button: {action: dismiss}
        panel: {colour: fff0cf, shade: ecd29c, border: 8a5a26, radius: 10}
        children:
          sign: {layout: {size: [24, 24]}, icon: {name: notice}}
          text: {layout: {size: [fill, fit]}, label: {text: "{text}", size: 15, colour: 3a261c, wrap: true}}
