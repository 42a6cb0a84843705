loudness: -20
vary: 0.7
reach: 60
reverb: {seconds: 1.2, level: -8}
layers:
  boom: {wave: triangle, pitch: [160, 52, 40], decay: 0.7}
  blast: {wave: noise, highpass: 70, lowpass: [2400, 500, 180], decay: 0.9, level: -2}
  shards: {wave: bell, notes: D6 G#5 F5 D5, step: 0.05, start: 0.04, decay: 0.3, level: -18}
