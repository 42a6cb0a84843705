name: {en: Glimmer, de: Schimmer}
cooldown: 0.5
range: 20
cue: healer_auto
icon: healer_auto
steps:
  mend:
    select: ally
    effects: {heal: 1}
