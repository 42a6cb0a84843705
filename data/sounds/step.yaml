trigger: step
loudness: -43
vary: 2.5
layers:
  heel: {wave: sine, pitch: [150, 80], decay: 0.06}
  grass: {wave: noise, highpass: 300, lowpass: [1700, 700], attack: 0.012, decay: 0.1, level: -3}
