name: {en: Frost Breath, de: Frosthauch}
cooldown: 5
range: 10
cue: frost_breath
icon: slowed
steps:
  breath:
    select: cone
    radius: 11
    angle: 60
    effects: {damage: 24, status: chilled}
