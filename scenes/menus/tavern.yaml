extends: menus/parts/screen
children:
  board:
    extends: menus/parts/board
    layout: {size: [900, 500], gap: 8, padding: [24, 16]}
    children:
      heading: {extends: menus/parts/heading, label: {text: {en: The Tavern Board, de: Das Tavernenbrett}}}
      columns:
        layout: {size: [fill, fill], flow: row, gap: 18}
        children:
          party:
            layout: {size: [fill, fill], flow: column, gap: 6}
            children:
              title:
                layout: {anchor: left}
                label: {text: {en: Roles and companions, de: Rollen und Gefährten}, colour: d9b97f}
              roles:
                layout: {size: [fill, fill], flow: column, gap: 6, scroll: true}
                bind: {each: roles}
                children:
                  role: {extends: menus/tavern/role}
          difficulty:
            layout: {size: [250, fill], flow: column, gap: 6}
            children:
              title:
                layout: {anchor: left}
                label: {text: {en: Next dungeon, de: Nächstes Verlies}, colour: d9b97f}
              tiers:
                layout: {size: [fill, fill], flow: column, gap: 6, scroll: true}
                bind: {each: tiers}
                children:
                  tier: {extends: menus/tavern/tier}
              clears:
                label:
                  text: {en: "Dungeons cleared: {clears}", de: "Bezwungene Verliese: {clears}"}
                  size: 14
                  colour: bfa888
      done:
        extends: menus/parts/main_button
        button: {action: back}
        label: {text: {en: Done, de: Fertig}}
