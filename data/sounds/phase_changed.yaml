trigger: phase_changed
loudness: -19
reach: 120
reverb: {seconds: 1.7, level: -5}
layers:
  roar:
    wave: saw
    pitch: [75, 125, 110, 62]
    lowpass: [500, 1400, 400]
    attack: 0.12
    hold: 0.7
    decay: 0.9
    tremolo: {rate: 29, depth: 0.7}
  throat:
    wave: noise
    highpass: 250
    lowpass: [700, 1600, 500]
    attack: 0.15
    hold: 0.6
    decay: 0.8
    level: -6
  gong: {wave: metal, pitch: 98, decay: 1.8, level: -3}
