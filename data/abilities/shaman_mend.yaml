name: {en: Dark Mending, de: Dunkle Heilung}
cooldown: 4
range: 14
cue: shaman_mend
steps:
  mend:
    select: ally
    effects: {heal: 35}
