name: {en: Blink, de: Blinzeln}
cooldown: 8
range: 0
global_cooldown: false
cue: damage_utility
icon: damage_utility
steps:
  blink:
    select: self
    effects: {dash: 6, shield: 75}
