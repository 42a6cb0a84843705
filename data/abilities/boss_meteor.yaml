name: {en: Falling Star, de: Sternenfall}
cooldown: 7
range: 30
cue: boss_meteor
steps:
  impact:
    select: circle
    around: target
    radius: 3
    delay: 1.5
    effects: {damage: 32}
