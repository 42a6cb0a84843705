trigger: refused
loudness: -33
layers:
  knocks: {wave: triangle, notes: A3 F3, step: 0.08, attack: 0.006, hold: 0.02, decay: 0.09}
