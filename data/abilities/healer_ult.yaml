name: {en: Dawn, de: Morgenröte}
cooldown: 40
range: 0
cue: healer_ult
icon: healer_ult
steps:
  dawn:
    select: circle
    side: allies
    radius: 20
    effects: {heal: 80, status: zeal}
