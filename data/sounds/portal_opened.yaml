trigger: portal_opened
loudness: -24
reach: 90
reverb: {seconds: 1.5, level: -5}
layers:
  tear:
    wave: noise
    highpass: [100, 700, 200]
    lowpass: [300, 2000, 500]
    attack: 0.5
    decay: 1
    level: -3
    tremolo: {rate: 13, depth: 0.5}
  hum:
    wave: saw
    notes: D2+A2+E3
    lowpass: [200, 900, 300]
    attack: 0.5
    decay: 1.2
    level: -3
    vibrato: {rate: 5, depth: 0.015}
