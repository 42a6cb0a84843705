name: {en: Claw, de: Klaue}
cooldown: 1.5
range: 1.5
cue: enemy_attack
steps:
  hit:
    select: target
    effects: {damage: 7}
