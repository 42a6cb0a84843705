trigger: enemy_died
scenes: [enemy/boss]
loudness: -21
reach: 150
reverb: {seconds: 1.8, level: -6}
layers:
  groan:
    wave: saw
    pitch: [147, 110, 40]
    lowpass: [1100, 200]
    attack: 0.05
    hold: 0.3
    decay: 1.4
    tremolo: {rate: 17, depth: 0.6}
  crumble:
    wave: noise
    highpass: 60
    lowpass: [1400, 300, 150]
    decay: 1.8
    level: -2
    tremolo: {rate: 9, depth: 0.5}
