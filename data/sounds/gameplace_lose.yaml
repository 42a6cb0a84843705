loudness: -22
reverb: {seconds: 0.6}
layers:
  trombone: {wave: saw, notes: G3 F#3 F3 E3 - -, step: 0.26, attack: 0.03, hold: 0.1, decay: 0.25, lowpass: [400, 1300, 500], vibrato: {rate: 6, depth: 0.012}}
