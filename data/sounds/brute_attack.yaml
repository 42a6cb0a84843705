loudness: -30
vary: 1.5
layers:
  swing: {wave: noise, highpass: 150, lowpass: [400, 1200, 500], attack: 0.07, decay: 0.13, level: -4}
  club: {wave: triangle, pitch: [170, 70], start: 0.07, decay: 0.2}
