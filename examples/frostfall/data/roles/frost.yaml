extends: damage
name: {en: Frost Mage, de: Frostmagier}
description:
  en: Chills whole packs, which slows them and makes every hit count more.
  de: Unterkühlt ganze Gruppen. Das bremst sie, und jeder Treffer wirkt stärker.
abilities: {aoe: frost_breath}
model: models/frost
colour: 8fd8ff
icon: slowed
companion: Isa
