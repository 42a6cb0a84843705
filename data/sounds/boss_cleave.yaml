loudness: -23
reach: 60
layers:
  blade:
    wave: metal
    pitch: [190, 330]
    attack: 1.2
    hold: 0.2
    decay: 0.2
    level: -5
    tremolo: {rate: 11, depth: 0.5}
  drawn: {wave: noise, highpass: [300, 1200], lowpass: [700, 2600], attack: 1.3, decay: 0.3, level: -6}
  warning: {wave: saw, notes: D2+A2+D3, lowpass: 600, attack: 0.04, hold: 0.15, decay: 0.7, level: -5}
