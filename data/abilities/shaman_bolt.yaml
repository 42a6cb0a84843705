name: {en: Hex, de: Fluch}
cooldown: 2.5
range: 8
cue: shaman_bolt
steps:
  hit:
    select: target
    effects: {damage: 6}
