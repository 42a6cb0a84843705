# D major with a flat seventh, 16 slow bars with long rests, over a breeze.
trigger: world
loop: 64
loudness: -29
reverb: {seconds: 2.8, level: -7}
layers:
  flute:
    wave: flute
    step: 0.5
    attack: 0.12
    hold: 0.2
    decay: 0.9
    level: -3
    pan: 0.25
    vibrato: {rate: 4.8, depth: 0.004}
    notes: >
      . . . . . . . . | . . . . . . . . | . . B4 - D5 - E5 - | F#5 - - - D5 - . . |
      . . F#5 - E5 - D5 - | B4 - - - D5 - . . | E5 - - - G5 - E5 - | D5 - - - - . . . |
      . . . . . . . . | . . . . . . . . | . . A4 - D5 - F#5 - | E5 - - - A4 - . . |
      . . B4 - D5 - G5 - | G5 - E5 - - - D5 C5 | D5 - - - - - . . | . . . . . . . .
  harp:
    wave: pluck
    step: 0.5
    decay: 2.2
    pan: -0.3
    notes: >
      D3 A3 E4 F#4 . A4 . . | C3 G3 D4 E4 . G4 . . | G2 D3 A3 B3 . D4 . . | D3 A3 D4 F#4 . . A3 . |
      B2 F#3 B3 D4 . F#4 . . | G2 D3 G3 B3 . D4 . . | C3 G3 C4 E4 . G4 . . | D3 A3 D4 F#4 . . . . |
      E3 B3 E4 G4 . B4 A4 G4 | G2 D3 B3 D4 . G4 A4 B4 | D3 A3 D4 F#4 . . A3 . | A2 E3 A3 B3 . E4 . . |
      G2 D3 G3 B3 . D4 . . | C3 G3 C4 E4 . . G3 . | D3 A3 D4 F#4 . A4 . . | D3 . A3 . E4 . D4 .
  strings:
    wave: triangle
    step: 4
    attack: 1.4
    hold: 2
    decay: 2
    level: -14
    pan: 0.2
    notes: >
      D3+A3 C3+G3 G2+B3 D3+F#3 | B2+F#3 G2+D3 C3+G3 D3+A3 |
      E3+B3 G2+D3 D3+F#3 A2+E3 | G2+B3 C3+G3 D3+F#3 D3+A3
  breeze:
    wave: noise
    notes: x .
    step: 8
    highpass: 250
    lowpass: [400, 900, 450]
    attack: 5
    decay: 9
    level: -24
    pan: -0.4
