loudness: -24
vary: 1
layers:
  pop: {wave: sine, pitch: [900, 160], decay: 0.16}
  air: {wave: noise, highpass: 900, lowpass: [3800, 1200], decay: 0.14, level: -5}
