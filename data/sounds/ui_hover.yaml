loudness: -43
vary: 0.3
layers:
  tick: {wave: sine, pitch: 880, decay: 0.05}
