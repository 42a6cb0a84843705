loudness: -22
vary: 1
reverb: {seconds: 0.8}
layers:
  blast:
    wave: noise
    highpass: 90
    lowpass: [3000, 800, 300]
    attack: 0.012
    decay: 0.8
    tremolo: {rate: 19, depth: 0.3}
  boom: {wave: sine, pitch: [200, 65, 45], decay: 0.45}
  embers:
    wave: noise
    notes: x x . x . . x . . . x
    step: 0.045
    start: 0.15
    highpass: 1800
    lowpass: 3800
    decay: 0.025
    level: -17
