# A slow jig in G major, 24 bars: the tune, its answer, and the lute alone.
trigger: tavern
loop: 36
loudness: -28
reverb: {seconds: 1.1, level: -7}
layers:
  whistle:
    wave: flute
    step: 0.25
    attack: 0.03
    hold: 0.1
    decay: 0.28
    level: -2
    pan: 0.25
    vibrato: {rate: 5.5, depth: 0.004}
    notes: >
      G4 - B4 D5 - B4 | C5 - E5 G5 - E5 | D5 - B4 G4 A4 B4 | A4 - - D4 - . |
      G4 - B4 D5 - B4 | C5 D5 E5 G5 - E5 | D5 - C5 A4 - F#4 | G4 - - - . . |
      E5 - E5 G5 - E5 | D5 - B4 D5 - . | C5 - E5 C5 B4 A4 | A4 - F#4 A4 - . |
      B4 - E5 G5 F#5 E5 | E5 - C5 E5 - G5 | F#5 - D5 A4 B4 C5 | B4 - G4 - . . |
      . . . . . . | . . . . . . | . . . . . . | . . . . . . |
      . . . . . . | . . . . . . | . . . . . . | . . . . D4 F#4
  lute:
    wave: pluck
    step: 0.25
    decay: 0.9
    level: -2
    pan: -0.3
    notes: >
      G3 B3 D4 G4 D4 B3 | G3 C4 E4 G4 E4 C4 | G3 B3 D4 G4 D4 B3 | F#3 A3 D4 F#4 D4 A3 |
      G3 B3 D4 G4 D4 B3 | G3 C4 E4 G4 E4 C4 | F#3 A3 D4 F#4 D4 A3 | G3 B3 D4 G4 D4 B3 |
      G3 C4 E4 G4 E4 C4 | G3 B3 D4 G4 D4 B3 | A3 C4 E4 A4 E4 C4 | F#3 A3 D4 F#4 D4 A3 |
      G3 B3 E4 G4 E4 B3 | G3 C4 E4 G4 E4 C4 | F#3 A3 D4 F#4 D4 A3 | G3 B3 D4 G4 D4 B3 |
      G3+B4 . D4 G4 A4 B4 | G3+C5 . E4 G4 . E4 | G3+B4 . D4 G4 . B4 | F#3+A4 . D4 F#4 . D4 |
      G3+G4 . B3 E4 F#4 G4 | G3+E4 . C4 E4 G4 C5 | F#3+A4 . D4 F#4 . A4 | G3+G4 . D4 B3 . .
  bass:
    wave: pluck
    step: 0.75
    attack: 0.01
    decay: 1.1
    lowpass: 500
    level: -1
    notes: >
      G2 D3 | C3 G2 | G2 B2 | D3 A2 | G2 D3 | C3 G2 | D3 A2 | G2 . |
      C3 G2 | G2 B2 | A2 C3 | D3 A2 | E2 B2 | C3 G2 | D3 A2 | G2 . |
      G2 . | C3 . | G2 . | D3 . | E2 . | C3 . | D3 . | G2 D3
  drum: {wave: sine, pitch: [130, 70], notes: x . . . . x x . . . . ., step: 0.25, decay: 0.2, level: -7}
  shaker:
    wave: noise
    notes: . . x x . x
    step: 0.25
    highpass: 3000
    lowpass: 5500
    attack: 0.015
    decay: 0.07
    level: -25
    pan: 0.5
