name: {en: Tailwind, de: Rückenwind}
duration: 5
icon: healer_utility
percent: {speed: 40}
