name: {en: Chilled, de: Unterkühlt}
duration: 4
harmful: true
icon: slowed
percent: {speed: -50, damage_taken: 15}
