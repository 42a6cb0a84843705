trigger: enemy_died
loudness: -27
vary: 2.5
layers:
  groan:
    wave: saw
    pitch: [230, 150, 65]
    lowpass: [1200, 300]
    attack: 0.015
    decay: 0.4
    tremolo: {rate: 24, depth: 0.5}
  puff: {wave: noise, highpass: 200, lowpass: [1800, 400], attack: 0.02, decay: 0.3, level: -6}
  drop: {wave: sine, pitch: [130, 60], start: 0.2, decay: 0.15, level: -3}
