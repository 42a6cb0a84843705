loudness: -39
vary: 0.15
layers:
  glimmer: {wave: sine, notes: A5 D6, step: 0.05, attack: 0.015, decay: 0.2}
  breath: {wave: noise, highpass: 2000, lowpass: 3500, attack: 0.04, decay: 0.12, level: -18}
