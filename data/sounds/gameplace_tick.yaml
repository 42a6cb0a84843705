loudness: -27
layers:
  pip: {wave: triangle, notes: A4, hold: 0.06, decay: 0.15}
