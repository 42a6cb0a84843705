name: {en: Renewal, de: Erneuerung}
duration: 4
icon: healer_single
effects: {heal: 2}
