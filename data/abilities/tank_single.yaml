name: {en: Shield Bash, de: Schildschlag}
cooldown: 2.5
range: 3
cue: tank_single
icon: tank_single
steps:
  hit:
    select: target
    effects: {damage: 54}
  brace:
    select: self
    effects: {shield: 6}
