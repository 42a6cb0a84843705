loudness: -25
reverb: {seconds: 1, level: -7}
layers:
  harp: {wave: pluck, notes: D4 A4 D5 E5 A5, step: 0.055, decay: 0.7}
  warmth: {wave: sine, notes: D4+A4, attack: 0.15, decay: 0.7, level: -8}
