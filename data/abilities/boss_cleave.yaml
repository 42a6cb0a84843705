name: {en: Cleave, de: Spalten}
cooldown: 9
range: 6
cue: boss_cleave
steps:
  cleave:
    select: cone
    radius: 8
    angle: 80
    delay: 1.6
    effects: {damage: 42}
