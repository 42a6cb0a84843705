loudness: -24
vary: 1
reverb: {seconds: 0.5}
layers:
  flame:
    wave: noise
    highpass: 160
    lowpass: [600, 2600, 900, 400]
    attack: 0.05
    decay: 0.55
    tremolo: {rate: 27, depth: 0.4}
  ball: {wave: triangle, pitch: [380, 170, 100], attack: 0.02, decay: 0.4, level: -4}
  embers:
    wave: noise
    notes: x . x . . x x . . x
    step: 0.035
    start: 0.1
    highpass: 2000
    lowpass: 4000
    decay: 0.02
    level: -13
