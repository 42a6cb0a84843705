name: {en: Shaken, de: Erschüttert}
duration: 4
harmful: true
icon: tank_utility
percent: {damage: -30}
