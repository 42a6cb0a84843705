name: {en: Legendary, de: Legendär}
icon: tier
percent: {health: 100, damage: 250, speed: 20}
