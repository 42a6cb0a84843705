name: {en: Mythic, de: Mythisch}
icon: tier
percent: {health: 70, damage: 200, speed: 10}
