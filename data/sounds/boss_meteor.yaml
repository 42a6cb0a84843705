loudness: -24
reach: 60
layers:
  warning: {wave: bell, notes: A5 G#5, step: 0.14, decay: 0.5, level: -4}
  fall:
    wave: flute
    pitch: [1000, 650, 200]
    attack: 1
    hold: 0.3
    decay: 0.25
    level: -5
    vibrato: {rate: 12, depth: 0.02}
  rush: {wave: noise, highpass: 100, lowpass: [250, 600, 1700], attack: 1.4, decay: 0.15, level: -2}
