loudness: -21
vary: 1
reverb: {seconds: 0.8}
layers:
  club: {wave: triangle, pitch: [170, 55, 42], decay: 0.45}
  stone: {wave: noise, highpass: 100, lowpass: [2600, 500, 220], decay: 0.5, level: -2}
  chips:
    wave: noise
    notes: x x . x . . x
    step: 0.05
    start: 0.1
    highpass: 800
    lowpass: 2400
    decay: 0.04
    level: -17
