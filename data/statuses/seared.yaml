name: {en: Seared, de: Versengt}
duration: 4
harmful: true
icon: healer_aoe
effects: {damage: 8}
