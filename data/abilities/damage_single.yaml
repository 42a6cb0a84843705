name: {en: Fireball, de: Feuerball}
cooldown: 3
range: 14
cue: damage_single
icon: damage_single
steps:
  hit:
    select: target
    effects: {damage: 26, status: burning}
