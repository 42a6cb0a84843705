# It grows upwards, so that its buttons stay under the pointer when the picker comes and goes.
extends: menus/parts/board
layout: {anchor: bottom_right, offset: [-14, -14], size: [330, fit], gap: 6, padding: [16, 12]}
bind: {scope: training}
children:
  title: {label: {text: {en: Training, de: Training}, size: 24, colour: ffd77a}}
  picker:
    layout: {size: [fill, 262], flow: column, gap: 3, scroll: true}
    bind: {each: challenges, shown: not random}
    children:
      challenge:
        extends: menus/parts/button
        layout: {size: [fill, 34], flow: row, gap: 6, padding: [8, 0]}
        panel: {radius: 8, edge: 1.5}
        button: {action: pick, enabled: unlocked}
        label: null
        children:
          sign:
            layout: {size: [20, 20]}
            children:
              chosen: {layout: {size: [20, 20]}, bind: {shown: chosen}, icon: {name: tick}}
              locked: {layout: {size: [20, 20]}, bind: {shown: not unlocked}, icon: {name: lock}}
          name: {layout: {size: [fill, fit]}, bind: {shown: unlocked}, label: {text: "{name}"}}
          secret: {layout: {size: [fill, fit]}, bind: {shown: not unlocked}, label: {text: "???"}}
          best: {label: {text: "{best}", size: 14, colour: ffd77a}}
  locked:
    layout: {size: [fill, fit]}
    bind: {shown: any_locked}
    label:
      text:
        en: A challenge unlocks once you have played it in a match. Bots count.
        de: Eine Challenge wird frei, sobald du sie in einem Match gespielt hast. Bots zählen.
      size: 13
      colour: bfa888
      wrap: true
      align: centre
  facts:
    extends: menus/parts/card
    layout: {size: [fill, fit], flow: column, padding: [12, 4]}
    children:
      wins: {extends: menus/parts/fact, label: {text: {en: Wins, de: Siege}}, children: {value: {label: {text: "{wins}"}}}}
      losses: {extends: menus/parts/fact, label: {text: {en: Losses, de: Niederlagen}}, children: {value: {label: {text: "{losses}"}}}}
      best:
        extends: menus/parts/fact
        bind: {shown: best}
        label: {text: {en: Best time, de: Bestzeit}}
        children: {value: {label: {text: "{best}  ({date})"}}}
  selection:
    extends: menus/parts/button
    layout: {size: [fill, 36]}
    button: {action: toggle_random}
    label: null
    children:
      picker: {bind: {shown: not random}, label: {text: {en: "Next Challenge: Picker", de: "Nächste Challenge: Auswahl"}, size: 17}}
      random: {bind: {shown: random}, label: {text: {en: "Next Challenge: Random", de: "Nächste Challenge: Zufall"}, size: 17}}
  start: {extends: menus/parts/main_button, layout: {size: [fill, 52]}, button: {action: start}, label: {text: {en: START, de: START}, size: 28}}
  end:
    extends: menus/parts/button
    layout: {size: [fill, 32]}
    button: {action: end_training}
    label: {text: {en: End the training, de: Training beenden}, size: 15}
