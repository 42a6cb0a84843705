loudness: -25
reverb: {seconds: 0.8}
layers:
  wind: {wave: noise, highpass: [300, 1300], lowpass: [600, 2800, 1800], attack: 0.2, decay: 0.55}
  whistle: {wave: flute, notes: A4 D5 E5 A5 -, step: 0.07, attack: 0.03, decay: 0.25, level: -3}
