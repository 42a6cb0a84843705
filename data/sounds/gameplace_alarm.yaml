loudness: -24
layers:
  bell: {wave: square, notes: E5 C5 E5 C5, step: 0.08, hold: 0.04, decay: 0.08, lowpass: 2200}
