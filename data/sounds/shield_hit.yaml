trigger: shield_hit
loudness: -34
vary: 1.5
layers:
  ward: {wave: bell, pitch: [500, 440, 440], decay: 0.18}
  tap: {wave: noise, highpass: 700, lowpass: 2200, decay: 0.035, level: -5}
