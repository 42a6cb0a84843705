name: {en: Burning, de: Brennend}
duration: 4
harmful: true
icon: damage_single
effects: {damage: 3}
