name: {en: Inner Fire, de: Inneres Feuer}
icon: damage_passive
percent: {damage: 50}
