loudness: -24
reverb: {seconds: 0.5}
layers:
  pip: {wave: triangle, notes: A5+E5, hold: 0.15, decay: 0.4}
