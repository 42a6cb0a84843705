name: {en: Sunburst, de: Sonnenkranz}
cooldown: 2.5
range: 0
cue: healer_aoe
icon: healer_aoe
steps:
  warm:
    select: circle
    side: allies
    radius: 7
    effects: {heal: 3}
  scorch:
    select: circle
    radius: 7
    effects: {damage: 40, status: seared}
