name: {en: Slowed, de: Verlangsamt}
duration: 3
harmful: true
icon: slowed
percent: {speed: -40}
