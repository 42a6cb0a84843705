# A fairground waltz in C major, 8 bars.
trigger: game
scenes: [challenges/5 - Musical Stools/map]
loop: 9.6
loudness: -25
reverb: {seconds: 0.6, level: -9}
layers:
  organ:
    wave: flute
    step: 0.2
    hold: 0.1
    decay: 0.2
    vibrato: {rate: 6.5, depth: 0.006}
    notes: E5 - G5 - C6 - | B5 A5 G5 - E5 - | F5 - A5 - D6 - | B5 - - - G5 - | C6 B5 A5 - F5 - | G5 F5 E5 - C5 - | D5 E5 F5 - B4 - | C5 - - - G4 -
  oom: {wave: triangle, step: 1.2, decay: 0.5, level: -1, notes: C3 G2 D3 G2 F2 C3 G2 C3}
  pah:
    wave: pluck
    step: 0.4
    decay: 0.25
    level: -5
    notes: . E4+G4 E4+G4 | . E4+G4 E4+G4 | . F4+A4 F4+A4 | . D4+G4 D4+G4 | . F4+A4 F4+A4 | . E4+G4 E4+G4 | . D4+F4 D4+F4 | . E4+G4 E4+G4
