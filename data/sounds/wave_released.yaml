trigger: wave_released
loudness: -22
reach: 60
reverb: {seconds: 1.2, level: -7}
layers:
  crack: {wave: noise, notes: x x, step: 0.06, highpass: 500, lowpass: [3500, 900], decay: 0.15, level: -2}
  drums: {wave: sine, notes: x . x x, step: 0.13, pitch: [160, 65], decay: 0.28}
  horn:
    wave: saw
    notes: D3+G#3
    start: 0.1
    lowpass: [400, 1100, 400]
    attack: 0.12
    hold: 0.25
    decay: 0.6
    level: -8
