name: {en: Arrow, de: Pfeil}
cooldown: 2.2
range: 9
cue: archer_shot
steps:
  hit:
    select: target
    effects: {damage: 9}
