# D major, 16 bars of three beats.
trigger: title
loop: 38.4
loudness: -25
reverb: {seconds: 2.6, level: -7}
layers:
  flute:
    wave: flute
    step: 0.4
    attack: 0.07
    hold: 0.2
    decay: 0.6
    pan: 0.15
    vibrato: {rate: 5, depth: 0.004}
    notes: >
      A4 - - - D5 E5 | F#5 - - - E5 D5 | D5 - - - B4 - | A4 - - - . . |
      B4 - - - D5 E5 | F#5 - - - A5 - | G5 - F#5 - E5 - | E5 - - - . . |
      F#5 - - - E5 D5 | B4 - - - D5 - | A4 - - - D5 F#5 | E5 - - - . . |
      G5 - - - F#5 D5 | E5 - - - C#5 - | D5 - - - - - | . . . . . .
  harp:
    wave: pluck
    step: 0.4
    decay: 1.8
    level: -2
    pan: -0.3
    notes: >
      D3 A3 D4 F#4 D4 A3 | B2 F#3 B3 D4 B3 F#3 | G2 D3 G3 B3 G3 D3 | D3 A3 D4 F#4 D4 A3 |
      G2 D3 G3 B3 G3 D3 | D3 A3 D4 F#4 D4 A3 | E3 B3 E4 G4 E4 B3 | A2 E3 A3 C#4 A3 E3 |
      B2 F#3 B3 D4 B3 F#3 | G2 D3 G3 B3 G3 D3 | D3 A3 D4 F#4 D4 A3 | A2 E3 A3 C#4 A3 E3 |
      G2 D3 G3 B3 G3 D3 | A2 E3 A3 C#4 A3 E3 | D3 A3 D4 F#4 D4 A3 | D3 A3 D4 F#4 A4 D5
  strings:
    wave: saw
    step: 2.4
    attack: 0.8
    hold: 1.3
    decay: 1.2
    lowpass: 600
    level: -14
    pan: 0.3
    notes: >
      D3+F#3 B2+F#3 G2+B3 D3+A3 | G2+B3 D3+A3 E3+G3 A2+E3 |
      B2+F#3 G2+B3 D3+A3 A2+E3 | G2+B3 A2+E3 D3+F#3 D3+A3
