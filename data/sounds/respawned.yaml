trigger: respawned
loudness: -25
reverb: {seconds: 1.3, level: -6}
layers:
  rise: {wave: pluck, notes: D3 A3 D4 E4 A4 D5, step: 0.08, decay: 0.8}
  glow: {wave: flute, notes: D4+A4, attack: 0.4, decay: 0.8, level: -8}
