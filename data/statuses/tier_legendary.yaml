name: {en: Legendary, de: Legendär}
icon: tier
percent: {health: 100, damage: 150, speed: 20}
