loudness: -28
reverb: {seconds: 0.9, level: -6}
layers:
  chant:
    wave: flute
    notes: D4 F4 G#4 A4 -
    step: 0.09
    attack: 0.04
    decay: 0.35
    vibrato: {rate: 9, depth: 0.02}
  rattle: {wave: noise, notes: x x x x x, step: 0.06, highpass: 1800, lowpass: 3500, decay: 0.05, level: -11}
