name: {en: Veteran, de: Veteran}
icon: tier
percent: {health: 20, damage: 25}
