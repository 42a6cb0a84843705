# On tiptoe in D minor, and sparse, so that steps and whistles come through.
trigger: boss
scenes: [chameleon/lobby]
loop: 16
loudness: -35
reverb: {seconds: 1, level: -8}
layers:
  tiptoe:
    wave: pluck
    step: 0.25
    decay: 0.22
    lowpass: 1100
    notes: >
      D3 . F3 . A3 . G#3 . | A3 . . . . . . . | D3 . F3 . Bb3 . A3 . | F3 . . . . . E3 . |
      D3 . F3 . A3 . C4 . | Bb3 . . . G3 . . . | A3 . G3 . E3 . C#3 . | D3 . . . . . . .
  clock: {wave: sine, pitch: 1300, notes: x ., step: 0.5, decay: 0.025, level: -17, pan: 0.4}
  bass: {wave: pluck, notes: D2 A2 D2 F2 D2 G2 A2 D2, step: 2, decay: 1.6, lowpass: 400, level: -2}
