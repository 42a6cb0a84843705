loudness: -18
vary: 0.5
reach: 60
reverb: {seconds: 1.4, level: -7}
layers:
  boom: {wave: triangle, pitch: [140, 48, 36], decay: 1}
  blast: {wave: noise, highpass: 60, lowpass: [3200, 600, 250, 140], hold: 0.04, decay: 1.4, level: -2}
  rubble:
    wave: noise
    notes: x . x x . x . . x . . . x
    step: 0.06
    start: 0.2
    highpass: 500
    lowpass: 1800
    decay: 0.06
    level: -19
