loudness: -20
reverb: {seconds: 1.3, level: -7}
layers:
  slam: {wave: sine, pitch: [160, 55, 45], decay: 0.5}
  gong: {wave: metal, pitch: 147, decay: 1.5, level: -5}
  wall: {wave: saw, notes: D3+A3+D4, lowpass: [300, 1800, 500], attack: 0.25, hold: 0.2, decay: 1, level: -12}
  gleam: {wave: bell, notes: D5 A5 D6, step: 0.09, start: 0.2, decay: 0.9, level: -14}
