children:
  palette:
    extends: hud/parts/plate
    layout: {anchor: top_left, offset: [12, 12], size: [224, fit], flow: column, gap: 6, padding: [12, 10]}
    children:
      colours:
        layout: {size: [fill, 168]}
        children:
          wheel: {layout: {size: [168, 168]}, canvas: {value: wheel}}
          current: {layout: {size: [30, 30], anchor: top_left}, panel: {colour: "{colour}", border: fff4dc, radius: 15}}
      swatches:
        layout: {flow: row, gap: 3}
        bind: {each: swatches}
        children:
          swatch: {layout: {size: [22, 22]}, panel: {colour: "{colour}", border: 2a1912, edge: 1.5, radius: 5}, button: {action: swatch}}
      patterns:
        layout: {flow: row, gap: 3}
        bind: {each: patterns}
        children:
          pattern:
            layout: {size: [30, 30], padding: [4, 4]}
            panel: {colour: 573620, border: "{rim}", radius: 7}
            button: {action: pattern}
            canvas: {value: sample}
      size:
        extends: chameleon/hud/slider
        children:
          name: {label: {text: {en: Size, de: Größe}}}
          control: {slider: {action: size, value: size}}
          amount: {label: {text: "{size_amount}"}}
      softness:
        extends: chameleon/hud/slider
        children:
          name: {label: {text: {en: Soft, de: Weich}}}
          control: {slider: {action: softness, value: softness}}
          amount: {label: {text: "{softness_amount}"}}
      opacity:
        extends: chameleon/hud/slider
        children:
          name: {label: {text: {en: Cover, de: Deckung}}}
          control: {slider: {action: opacity, value: opacity, low: 0.05}}
          amount: {label: {text: "{opacity_amount}"}}
      tools:
        layout: {flow: row, gap: 4}
        children:
          pick: {extends: chameleon/hud/tool, button: {action: arm}, panel: {border: "{pick_rim}"}, label: {text: {en: "Pick · {pick_key}", de: "Pipette · {pick_key}"}}}
          fill: {extends: chameleon/hud/tool, button: {action: fill}, label: {text: {en: "Fill · {fill_key}", de: "Füllen · {fill_key}"}}}
      history:
        layout: {flow: row, gap: 4}
        children:
          undo: {extends: chameleon/hud/tool, button: {action: undo, enabled: can_undo}, label: {text: {en: "Undo · {undo_key}", de: "Zurück · {undo_key}"}}}
          redo: {extends: chameleon/hud/tool, button: {action: redo, enabled: can_redo}, label: {text: {en: "Redo · {redo_key}", de: "Vor · {redo_key}"}}}
      grain:
        extends: chameleon/hud/slider
        bind: {shown: patterned}
        children:
          name: {label: {text: {en: Pattern, de: Muster}}}
          control: {slider: {action: grain, value: grain}}
          amount: {label: {text: "{grain_amount}"}}
      path:
        layout: {size: [fill, 22]}
        label: {text: {en: Paint on the GPU, de: Auf der GPU malen}, size: 12, colour: d9b97f}
        children:
          gpu: {extends: menus/parts/toggle, layout: {size: [40, 22], padding: [3, 3]}, panel: {radius: 11}, toggle: {action: path, value: on_gpu}}
