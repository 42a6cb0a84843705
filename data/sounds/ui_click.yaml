loudness: -32
vary: 0.3
layers:
  wood: {wave: sine, pitch: [700, 560], attack: 0.002, decay: 0.07}
  tick: {wave: noise, highpass: 1200, lowpass: 3000, attack: 0.002, decay: 0.02, level: -9}
