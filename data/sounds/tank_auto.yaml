loudness: -33
vary: 1.5
layers:
  swish: {wave: noise, highpass: [500, 1100], lowpass: [1400, 3600, 1600], attack: 0.04, decay: 0.12}
  edge: {wave: metal, pitch: 620, start: 0.045, decay: 0.14, level: -8}
  thud: {wave: sine, pitch: [210, 90], start: 0.045, decay: 0.09, level: -1}
