name: {en: Void Nova, de: Leerennova}
cooldown: 13
range: 0
cue: boss_nova
steps:
  nova:
    select: circle
    radius: 6
    delay: 2
    effects: {damage: 55, status: slowed}
