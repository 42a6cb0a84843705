name: {en: Flame Burst, de: Flammenstoß}
cooldown: 6
range: 14
cue: damage_aoe
icon: damage_aoe
steps:
  blast:
    select: circle
    around: target
    radius: 4
    effects: {damage: 28}
