loudness: -39
vary: 3
reach: 12
layers:
  sucker: {wave: sine, pitch: [320, 760], attack: 0.008, decay: 0.05}
  scuff: {wave: noise, highpass: 1200, lowpass: 3500, decay: 0.04, level: -9}
