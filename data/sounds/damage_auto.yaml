loudness: -34
vary: 2
layers:
  spark: {wave: triangle, pitch: [1100, 520, 340], decay: 0.14}
  fizz: {wave: noise, highpass: 1500, lowpass: [4500, 2000], decay: 0.09, level: -7}
