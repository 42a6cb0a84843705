loudness: -20
reverb: {seconds: 1.8, level: -4}
layers:
  choir:
    wave: flute
    notes: D3+A3+D4+A4+E5
    attack: 0.3
    hold: 0.3
    decay: 1.3
    level: -6
    vibrato: {rate: 5, depth: 0.005}
  bells: {wave: bell, notes: D5 E5 A5 D6 E6 A6, step: 0.085, decay: 1, level: -4}
  light: {wave: noise, highpass: 2500, lowpass: 5000, attack: 0.4, decay: 1, level: -20}
