loudness: -24
reverb: {seconds: 0.9}
layers:
  owl: {wave: flute, pitch: [400, 420, 340], notes: x . x, step: 0.14, attack: 0.03, hold: 0.08, decay: 0.25}
