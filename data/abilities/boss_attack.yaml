name: {en: Crushing Blow, de: Wuchtschlag}
cooldown: 2
range: 2.8
cue: boss_attack
steps:
  hit:
    select: target
    effects: {damage: 5}
