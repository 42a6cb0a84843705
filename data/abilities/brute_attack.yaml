name: {en: Club, de: Keule}
cooldown: 2
range: 2
cue: brute_attack
steps:
  hit:
    select: target
    effects: {damage: 12}
