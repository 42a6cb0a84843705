name: {en: Challenge, de: Herausforderung}
cooldown: 6
range: 0
global_cooldown: false
cue: tank_utility
icon: tank_utility
steps:
  shout:
    select: circle
    radius: 12
    effects: {taunt: 4, status: shaken}
