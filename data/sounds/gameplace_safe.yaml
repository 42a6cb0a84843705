loudness: -21
reverb: {seconds: 1}
layers:
  bells: {wave: bell, notes: C5 E5 G5 C6, step: 0.08, decay: 0.9}
  swell: {wave: triangle, notes: C4+E4+G4, start: 0.2, attack: 0.04, hold: 0.2, decay: 0.6, level: -5}
