loudness: -23
reverb: {seconds: 1.2, level: -8}
layers:
  bell: {wave: bell, notes: E5 C5, step: 0.35, decay: 1.4}
