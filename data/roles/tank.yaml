name: {en: Tank, de: Tank}
description:
  en: Stands in front, draws every blow and shrugs it off.
  de: Steht vorn, zieht jeden Schlag auf sich und hält ihn aus.
abilities: {auto: tank_auto, single: tank_single, aoe: tank_aoe, utility: tank_utility, ult: tank_ult}
passive: tank_passive
threat: 2
model: models/tank
colour: 4f9be8
icon: tank
bot: tank
companion: Brann
