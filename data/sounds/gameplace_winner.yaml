loudness: -19
reverb: {seconds: 1.5, level: -6}
layers:
  trumpet: {wave: saw, notes: G4 C5 E5 G5 - E5 G5 - - C6 - - - -, step: 0.13, lowpass: 2100, attack: 0.02, hold: 0.04, decay: 0.2, vibrato: {rate: 5.5, depth: 0.004}}
  horns: {wave: saw, notes: C3+G3+E4 B2+G3+D4 . C3+G3+E4 -, step: 0.39, lowpass: 800, attack: 0.05, hold: 0.2, decay: 0.6, level: -8}
  crowd: {wave: noise, highpass: 600, lowpass: 2600, attack: 0.6, hold: 1.2, decay: 1.6, tremolo: {rate: 9, depth: 0.3}, level: -12}
