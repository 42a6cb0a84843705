loudness: -24
layers:
  fall: {wave: triangle, pitch: [1200, 700, 240], attack: 0.55, decay: 0.25, level: -8}
  roar:
    wave: noise
    highpass: 120
    lowpass: [400, 900, 2400]
    attack: 0.62
    decay: 0.2
    tremolo: {rate: 24, depth: 0.35}
  kindle: {wave: bell, notes: D4+A4, decay: 0.5, level: -11}
