loudness: -32
vary: 1.5
layers:
  string: {wave: pluck, pitch: [250, 196, 190], decay: 0.18}
  arrow: {wave: noise, highpass: [2400, 1100], lowpass: [4200, 2000], attack: 0.04, decay: 0.2, level: -7}
