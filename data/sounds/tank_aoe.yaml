loudness: -22
vary: 0.8
reverb: {seconds: 0.7}
layers:
  stomp: {wave: triangle, pitch: [150, 55, 42], decay: 0.5}
  earth: {wave: noise, highpass: 70, lowpass: [1300, 300, 160], decay: 0.75, level: -3}
  pebbles:
    wave: noise
    notes: x . x x . . x . x
    step: 0.04
    start: 0.1
    highpass: 900
    lowpass: 2200
    decay: 0.04
    level: -19
