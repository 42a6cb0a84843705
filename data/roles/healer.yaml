name: {en: Healer, de: Heiler}
description:
  en: Keeps everyone standing, and scorches what comes near.
  de: Hält alle auf den Beinen und versengt, was zu nahe kommt.
abilities: {auto: healer_auto, single: healer_single, aoe: healer_aoe, utility: healer_utility, ult: healer_ult}
passive: healer_passive
model: models/healer
colour: 6fd36a
icon: healer
bot: healer
companion: Wren
