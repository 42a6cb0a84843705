name: {en: Challenge, de: Herausforderung}
cooldown: 10
range: 0
global_cooldown: false
cue: tank_utility
icon: tank_utility
steps:
  shout:
    select: circle
    radius: 10
    effects: {taunt: 4, status: shaken}
