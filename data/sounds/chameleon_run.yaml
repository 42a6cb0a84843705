loudness: -36
vary: 2.5
reach: 14
layers:
  pad: {wave: sine, pitch: [190, 90], decay: 0.07}
  board: {wave: noise, highpass: 250, lowpass: [1200, 500], decay: 0.06, level: -5}
