trigger: travelled
loudness: -25
reverb: {seconds: 1.2, level: -6}
layers:
  rush: {wave: noise, highpass: [200, 900, 200], lowpass: [600, 3000, 500], attack: 0.15, decay: 0.8}
  sink:
    wave: sine
    pitch: [880, 294, 147]
    attack: 0.08
    decay: 0.7
    level: -5
    vibrato: {rate: 11, depth: 0.03}
