trigger: land
loudness: -35
vary: 1.5
layers:
  boots: {wave: sine, pitch: [160, 60], decay: 0.13}
  dust: {wave: noise, highpass: 150, lowpass: [1500, 400], decay: 0.15, level: -5}
