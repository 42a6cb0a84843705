name: {en: Damage, de: Schaden}
description:
  en: Burns foes down from afar, and blinks away when they get close.
  de: Verbrennt Gegner aus der Ferne und entwischt, wenn sie nahen.
abilities: {auto: damage_auto, single: damage_single, aoe: damage_aoe, utility: damage_utility, ult: damage_ult}
passive: damage_passive
model: models/damage
colour: f0683c
icon: damage
bot: damage
companion: Ysolde
