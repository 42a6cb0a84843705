loudness: -20
vary: 0.5
reach: 60
reverb: {seconds: 1.1, level: -8}
layers:
  slash: {wave: noise, highpass: [1200, 150], lowpass: [4000, 500], attack: 0.012, decay: 0.45}
  ring: {wave: metal, pitch: 294, decay: 0.8, level: -7}
  floor: {wave: sine, pitch: [150, 50, 40], decay: 0.55}
