trigger: hurt
loudness: -28
vary: 2
layers:
  body: {wave: triangle, pitch: [240, 110, 80], decay: 0.18}
  slap: {wave: noise, highpass: 250, lowpass: [2200, 600], decay: 0.08, level: -4}
