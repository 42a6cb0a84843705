# D minor, 16 bars over war drums.
trigger: boss
loop: 32
loudness: -26
reverb: {seconds: 1.6, level: -6}
layers:
  horn:
    wave: saw
    step: 0.5
    attack: 0.08
    hold: 0.25
    decay: 0.45
    lowpass: [700, 1300, 800]
    level: -4
    pan: 0.25
    vibrato: {rate: 5, depth: 0.003}
    notes: >
      . . . . | . . . . | . . . . | . . . A3 | D4 - - E4 | F4 - E4 D4 | F4 - - D4 | E4 - C#4 - |
      D4 - F4 - | A4 - - G4 | F4 - Bb4 - | A4 - E4 - | F4 - A4 - | D5 - A4 - | Bb4 - F4 D4 | E4 - - .
  cellos:
    wave: saw
    step: 0.25
    attack: 0.015
    hold: 0.05
    decay: 0.25
    lowpass: [900, 350]
    level: -3
    pan: -0.25
    notes: >
      D3 D3 A2 D3 D3 A2 F3 E3 | D3 D3 A2 D3 D3 A2 D3 C3 |
      Bb2 Bb2 F2 Bb2 Bb2 F2 D3 Bb2 | A2 A2 E2 A2 A2 E2 A2 C#3
  choir: {wave: flute, notes: D4+A4 F4+A4 D4+F4 C#4+A4, step: 2, attack: 0.6, hold: 1, decay: 0.9, level: -16}
  bass: {wave: triangle, notes: D2 D2 Bb1 A1, step: 2, attack: 0.03, hold: 1.2, decay: 0.9, level: -8}
  drums: {wave: sine, pitch: [150, 62, 50], notes: x . . x . . x . | x . . x . . x x, step: 0.25, decay: 0.32}
  rims:
    wave: noise
    notes: . . x . . . x .
    step: 0.25
    highpass: 500
    lowpass: 2200
    decay: 0.11
    level: -14
    pan: 0.4
