loudness: -27
vary: 1.2
reverb: {seconds: 0.6}
layers:
  swing: {wave: noise, highpass: 120, lowpass: [350, 1300, 400], attack: 0.08, decay: 0.2, level: -4}
  blow: {wave: sine, pitch: [140, 50], start: 0.08, decay: 0.3}
  iron: {wave: metal, pitch: 165, start: 0.08, decay: 0.35, level: -7}
