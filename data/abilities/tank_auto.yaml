name: {en: Strike, de: Hieb}
cooldown: 0.5
range: 3
cue: tank_auto
icon: tank_auto
steps:
  hit:
    select: target
    effects: {damage: 5}
