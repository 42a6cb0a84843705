trigger: noticed
loudness: -34
vary: 2
layers:
  grunt:
    wave: saw
    pitch: [110, 165, 140]
    lowpass: [500, 1100, 600]
    attack: 0.04
    hold: 0.05
    decay: 0.2
    tremolo: {rate: 32, depth: 0.6}
