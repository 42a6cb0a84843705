name: {en: Zeal, de: Eifer}
duration: 10
icon: healer_ult
percent: {damage: 40}
