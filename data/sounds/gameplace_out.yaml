loudness: -29
vary: 2
layers:
  splash: {wave: noise, highpass: 400, lowpass: [3500, 900], attack: 0.02, decay: 0.5}
  plop: {wave: sine, pitch: [500, 120], decay: 0.2, level: -2}
