name: {en: Stomp, de: Stampfer}
cooldown: 5
range: 0
cue: tank_aoe
icon: tank_aoe
steps:
  quake:
    select: circle
    radius: 5
    effects: {damage: 34, status: slowed}
