name: {en: Iron Will, de: Eiserner Wille}
icon: tank_passive
percent: {shield: 50}
