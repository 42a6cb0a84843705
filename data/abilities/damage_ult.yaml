name: {en: Meteor, de: Meteor}
cooldown: 30
range: 14
cue: damage_ult
icon: damage_ult
steps:
  impact:
    select: circle
    around: target
    radius: 5
    delay: 0.7
    effects: {damage: 130}
