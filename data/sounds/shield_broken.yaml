trigger: shield_broken
loudness: -23
vary: 0.5
reverb: {seconds: 0.7, level: -8}
layers:
  shards: {wave: metal, notes: A5 E5 G5 D5 A4, step: 0.04, decay: 0.3, level: -3}
  crack: {wave: noise, highpass: 1200, lowpass: [5000, 2000], decay: 0.2, level: -3}
  drain: {wave: triangle, pitch: [520, 130], decay: 0.45}
