name: {en: Bulwark, de: Bollwerk}
cooldown: 45
range: 0
cue: tank_ult
icon: tank_ult
steps:
  raise:
    select: self
    effects:
      overcharge: {percent: 300, duration: 12}
