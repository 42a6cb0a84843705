name: {en: Legendary, de: Legendär}
icon: tier
percent: {health: 100, damage: 300, speed: 20}
