trigger: role_switched
loudness: -27
reverb: {seconds: 0.6}
layers:
  cloak: {wave: noise, highpass: [300, 1000], lowpass: [800, 3000], attack: 0.09, decay: 0.16, level: -3}
  buckle: {wave: bell, notes: A4 D5, step: 0.08, start: 0.07, decay: 0.4}
