loudness: -30
vary: 2
layers:
  slap: {wave: noise, highpass: 250, lowpass: [3000, 500], decay: 0.16}
  drip: {wave: sine, pitch: [260, 620], start: 0.04, decay: 0.09, level: -6}
