loudness: -22
layers:
  horn: {wave: square, notes: C5 E5 G5 C6 -, step: 0.07, lowpass: 2800, decay: 0.18}
  cracker: {wave: noise, highpass: 600, lowpass: [7000, 1500], decay: 0.25, level: -4}
