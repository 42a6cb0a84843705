trigger: cleared
loudness: -19
reverb: {seconds: 1.6, level: -6}
layers:
  trumpet:
    wave: saw
    notes: A4 A4 A4 D5 - - A4 - D5 E5 - - F#5 - - - - -
    step: 0.12
    start: 0.3
    lowpass: 1900
    attack: 0.025
    hold: 0.03
    decay: 0.2
    vibrato: {rate: 5.5, depth: 0.004}
  horns:
    wave: saw
    notes: . D3+A3+F#4 - A2+E3+C#4 D3+A3+D4 -
    step: 0.36
    start: 0.3
    lowpass: 800
    attack: 0.05
    hold: 0.2
    decay: 0.6
    level: -8
  drum: {wave: sine, notes: . x . x x, step: 0.36, start: 0.3, pitch: [140, 70], decay: 0.35, level: -2}
  bells: {wave: bell, notes: D5 F#5 A5 D6, step: 0.09, start: 1.74, decay: 1.3, level: -9}
