name: {en: Spark, de: Funke}
cooldown: 0.5
range: 10
cue: damage_auto
icon: damage_auto
steps:
  hit:
    select: target
    effects: {damage: 10}
