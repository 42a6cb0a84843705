loudness: -19
reach: 60
reverb: {seconds: 1.6, level: -5}
layers:
  collapse:
    wave: saw
    pitch: [290, 73, 45]
    lowpass: [1800, 200]
    decay: 1.1
    level: -2
    vibrato: {rate: 15, depth: 0.06}
  wave: {wave: noise, highpass: 80, lowpass: [3000, 700, 200], attack: 0.01, decay: 1.1, level: -3}
  boom: {wave: sine, pitch: [120, 42, 36], decay: 0.9}
