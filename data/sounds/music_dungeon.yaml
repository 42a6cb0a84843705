# D minor: a drone, far bells and drops of water.
trigger: dungeon
loop: 48
loudness: -30
reverb: {seconds: 3.6, level: -4}
echo: {delay: 0.75, feedback: 0.25}
layers:
  drone:
    wave: saw
    step: 6
    attack: 2.2
    hold: 2.8
    decay: 3
    lowpass: [220, 480, 240]
    level: -7
    notes: D2+A2+F3 D2+A2+E3 Bb1+F2+D3 A1+E2+A2 | D2+A2+F3 G2+D3+Bb3 Bb1+F2+D3 A1+E2+C#3
  bells:
    wave: bell
    step: 0.75
    attack: 0.008
    decay: 3
    level: -2
    pan: 0.3
    notes: >
      D4 . . A4 . F4 . . | E4 . . . A3 . . . | D4 . . F4 . Bb4 . . | A4 . . . E4 . . . |
      D5 . . A4 . F4 . . | G4 . . Bb4 . D5 . . | F4 . . D4 . Bb3 . . | C#4 . . E4 . A3 . .
  heart:
    wave: sine
    pitch: [95, 52]
    notes: x x . . . . . .
    step: 0.375
    attack: 0.012
    decay: 0.35
    level: -4
  drops:
    wave: sine
    pitch: [900, 1700]
    notes: . . x . . . . . . x . . . . . .
    step: 1
    start: 0.4
    decay: 0.06
    level: -14
    pan: -0.6
