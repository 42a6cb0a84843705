general: {en: General, de: Allgemein}
picture: {en: Picture, de: Bild}
sound: {en: Sound, de: Ton}
mouse: {en: Mouse, de: Maus}
keys: {en: Keys, de: Tasten}
language: {en: English, de: Deutsch}
low: {en: Low, de: Niedrig}
medium: {en: Medium, de: Mittel}
high: {en: High, de: Hoch}
unlimited: {en: Unlimited, de: Unbegrenzt}
press_a_key: {en: Press a key…, de: Taste drücken …}
swapped:
  en: "That key was in use, so the two have been swapped. {detail}"
  de: "Die Taste war belegt, deshalb wurden beide getauscht. {detail}"
