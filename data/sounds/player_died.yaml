trigger: player_died
loudness: -22
reach: 60
reverb: {seconds: 1.6, level: -5}
layers:
  fall: {wave: sine, pitch: [150, 50], decay: 0.4}
  lament: {wave: flute, notes: A4 G4 E4 D4 - -, step: 0.2, attack: 0.04, hold: 0.05, decay: 0.5, level: -6}
  knell: {wave: bell, notes: D3, decay: 2, level: -5}
