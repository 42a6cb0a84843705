loudness: -33
vary: 2.5
reach: 25
layers:
  claws:
    wave: noise
    notes: x x
    step: 0.045
    highpass: [1300, 500]
    lowpass: [3000, 1100]
    attack: 0.02
    decay: 0.09
  snarl:
    wave: saw
    pitch: [150, 105]
    lowpass: 700
    attack: 0.02
    decay: 0.16
    level: -3
    tremolo: {rate: 38, depth: 0.7}
