name: {en: Stomp, de: Stampfer}
cooldown: 4
range: 0
cue: tank_aoe
icon: tank_aoe
steps:
  quake:
    select: circle
    radius: 6
    effects: {damage: 32, status: slowed}
