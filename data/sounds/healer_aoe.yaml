loudness: -25
vary: 0.15
reverb: {seconds: 0.9, level: -7}
layers:
  sun: {wave: bell, notes: G4+D5+A5, attack: 0.012, decay: 0.7, level: -4}
  flare: {wave: noise, highpass: [400, 1400], lowpass: [1200, 3800], attack: 0.05, decay: 0.4, level: -5}
  pulse: {wave: sine, pitch: [220, 98], attack: 0.01, decay: 0.3}
