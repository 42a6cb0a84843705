name: {en: Tailwind, de: Rückenwind}
cooldown: 14
range: 20
global_cooldown: false
cue: healer_utility
icon: healer_utility
steps:
  ward:
    select: ally
    effects: {shield: 60, status: tailwind}
