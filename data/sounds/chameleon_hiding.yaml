# A stroll in F major, eight bars.
trigger: world
scenes: [chameleon/lobby]
loop: 19.2
loudness: -31
reverb: {seconds: 0.9, level: -9}
layers:
  marimba:
    wave: bell
    step: 0.3
    decay: 0.4
    pan: 0.25
    notes: >
      A4 . C5 A4 F4 . G4 A4 | Bb4 . D5 Bb4 G4 . . . | G4 . Bb4 G4 E4 . F4 G4 | A4 . F4 . C4 . . . |
      A4 . C5 F5 E5 . D5 C5 | D5 . Bb4 . G4 . A4 Bb4 | C5 . G4 . E4 . G4 . | F4 . . . . . . .
  bass:
    wave: pluck
    step: 0.6
    decay: 0.7
    lowpass: 600
    notes: F2 C3 F2 C3 | G2 D3 G2 D3 | C3 G2 C3 G2 | F2 C3 F2 A2 | F2 C3 A2 C3 | Bb2 D3 G2 D3 | C3 G2 C3 E2 | F2 C3 F2 .
  brushes: {wave: noise, notes: . x . x, step: 0.3, highpass: 3000, lowpass: 6000, attack: 0.02, decay: 0.09, level: -22, pan: -0.4}
