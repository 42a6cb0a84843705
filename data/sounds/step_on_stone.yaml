trigger: step
scenes: [dungeon/dungeon]
loudness: -42
vary: 2
reverb: {seconds: 0.5, level: -7}
layers:
  heel: {wave: sine, pitch: [210, 110], decay: 0.05}
  grit: {wave: noise, highpass: 600, lowpass: 2000, decay: 0.045, level: -3}
