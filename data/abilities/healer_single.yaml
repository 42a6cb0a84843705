name: {en: Mend, de: Genesung}
cooldown: 4
range: 20
cue: healer_single
icon: healer_single
steps:
  mend:
    select: ally
    effects: {heal: 14, status: renewal}
