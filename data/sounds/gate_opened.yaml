trigger: gate_opened
loudness: -20
reach: 80
reverb: {seconds: 1.7, level: -5}
layers:
  burst: {wave: noise, highpass: 80, lowpass: [2800, 400, 200], decay: 0.8, level: -2}
  stone: {wave: sine, pitch: [130, 48], decay: 0.6}
  chimes: {wave: bell, notes: D4 A4 D5 E5 A5+D5, step: 0.12, start: 0.25, decay: 1.3, level: -7}
