# A reel in D major, 16 bars.
trigger: game
loop: 25.6
loudness: -29
reverb: {seconds: 0.7, level: -9}
layers:
  fiddle:
    wave: triangle
    step: 0.2
    hold: 0.06
    decay: 0.18
    pan: 0.2
    notes: >
      D5 . F#5 A5 F#5 D5 A4 . | B4 D5 G5 . F#5 E5 D5 . | A4 D5 F#5 . E5 D5 F#5 . | E5 - C#5 A4 E5 - . . |
      D5 . F#5 A5 F#5 D5 A4 . | B4 D5 G5 . A5 B5 G5 . | F#5 A5 F#5 D5 E5 G5 E5 C#5 | D5 - A4 . D5 - . . |
      B4 . B4 D5 F#5 - D5 . | G5 - D5 . B4 D5 G5 . | A5 - F#5 . D5 F#5 A5 . | G5 F#5 E5 . A4 - . . |
      B4 . B4 D5 F#5 - D5 . | G5 - B5 . A5 G5 E5 . | F#5 D5 A4 D5 E5 C#5 A4 C#5 | D5 - - . . . A4 .
  bass:
    wave: pluck
    step: 0.8
    decay: 0.6
    lowpass: 600
    notes: D3 A2 | G2 D3 | D3 A2 | A2 E3 | D3 A2 | G2 D3 | D3 A2 | D3 D2 | B2 F#2 | G2 D3 | D3 A2 | A2 E3 | B2 F#2 | G2 E2 | D3 A2 | D3 A2
  drum: {wave: sine, pitch: [140, 60], notes: x . x ., step: 0.2, decay: 0.14, level: -5}
  clap: {wave: noise, notes: . x, step: 0.2, highpass: 2500, lowpass: 6000, decay: 0.06, level: -19, pan: -0.4}
