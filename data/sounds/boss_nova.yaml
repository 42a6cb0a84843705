loudness: -22
reach: 60
layers:
  gather:
    wave: saw
    pitch: [73, 98, 220]
    lowpass: [300, 1500]
    attack: 1.5
    hold: 0.35
    decay: 0.15
    tremolo: {rate: 8, depth: 0.7}
  inhale: {wave: noise, highpass: [150, 900], lowpass: [400, 2600], attack: 1.85, decay: 0.15, level: -6}
  warning: {wave: metal, pitch: 110, decay: 1.2, level: -3}
