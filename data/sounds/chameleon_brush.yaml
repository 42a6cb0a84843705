loudness: -42
vary: 2
layers:
  bristles: {wave: noise, highpass: 1400, lowpass: [2200, 3800], attack: 0.04, decay: 0.18}
