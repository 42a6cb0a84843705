name: {en: Heroic, de: Heroisch}
icon: tier
percent: {health: 45, damage: 50}
