name: {en: Mythic, de: Mythisch}
icon: tier
percent: {health: 70, damage: 150, speed: 10}
