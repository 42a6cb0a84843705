name: {en: Enraged, de: Rasend}
icon: enraged
percent: {damage: 25, speed: 20}
