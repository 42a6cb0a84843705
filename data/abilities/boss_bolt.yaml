name: {en: Void Bolt, de: Leerenblitz}
cooldown: 3.5
range: 30
cue: boss_bolt
steps:
  hit:
    select: target
    effects: {damage: 13}
