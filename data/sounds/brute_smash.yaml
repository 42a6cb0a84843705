loudness: -26
vary: 0.7
layers:
  growl:
    wave: saw
    pitch: [70, 85, 120]
    lowpass: [350, 950]
    attack: 0.4
    hold: 0.6
    decay: 0.3
    tremolo: {rate: 26, depth: 0.7}
  breath: {wave: noise, highpass: 200, lowpass: [400, 1300], attack: 1, decay: 0.3, level: -9}
