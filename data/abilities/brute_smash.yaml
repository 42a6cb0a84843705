name: {en: Smash, de: Zerschmettern}
cooldown: 8
range: 3.5
cue: brute_smash
steps:
  smash:
    select: cone
    radius: 5
    angle: 70
    delay: 1.3
    effects: {damage: 35}
