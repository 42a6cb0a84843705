name: {en: Mythic, de: Mythisch}
icon: tier
percent: {health: 70, damage: 80, speed: 10}
