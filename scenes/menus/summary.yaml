extends: menus/parts/screen
children:
  board:
    extends: menus/parts/board
    layout: {size: [440, fit], gap: 4, padding: [28, 16]}
    children:
      cup: {layout: {size: [60, 60]}, icon: {name: trophy}}
      heading: {extends: menus/parts/heading, label: {text: {en: Dungeon cleared!, de: Verlies bezwungen!}}}
      where: {label: {text: "{dungeon}  •  {tier}", colour: d9b97f}}
      time: {label: {text: "{time}", size: 44}}
      record:
        bind: {shown: record}
        label: {text: {en: A new best time!, de: Neue Bestzeit!}, size: 19, colour: 8ff07a}
      facts:
        extends: menus/parts/card
        layout: {size: [fill, fit], flow: column, padding: [14, 6]}
        children:
          best:
            extends: menus/parts/fact
            label: {text: {en: Best time, de: Bestzeit}}
            children: {value: {label: {text: "{best}"}}}
          damage:
            extends: menus/parts/fact
            label: {text: {en: Damage dealt, de: Verursachter Schaden}}
            children: {value: {label: {text: "{damage}"}}}
          healing:
            extends: menus/parts/fact
            label: {text: {en: Healing done, de: Gewirkte Heilung}}
            children: {value: {label: {text: "{healing}"}}}
          deaths:
            extends: menus/parts/fact
            label: {text: {en: Times fallen, de: Tode}}
            children: {value: {label: {text: "{deaths}"}}}
      unlocked:
        layout: {padding: [0, 4]}
        bind: {shown: unlocked}
        label:
          text:
            en: "{unlocked} is unlocked!"
            de: "{unlocked} ist freigeschaltet!"
          size: 19
          colour: ffd77a
          wrap: true
          align: centre
      harder:
        extends: menus/parts/main_button
        layout: {size: [fill, 46]}
        bind: {shown: unlocked}
        button: {action: harder}
        label: {text: {en: "Go on to {unlocked}", de: "Weiter mit {unlocked}"}}
      stay:
        extends: menus/parts/button
        layout: {size: [fill, 38]}
        bind: {shown: unlocked}
        button: {action: back}
        label: {text: {en: "Stay on {tier}", de: "Bei {tier} bleiben"}, size: 17}
      done:
        extends: menus/parts/main_button
        bind: {shown: not unlocked}
        button: {action: back}
        label: {text: {en: Continue, de: Weiter}}
