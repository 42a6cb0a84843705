trigger: jump
loudness: -37
vary: 1
layers:
  push: {wave: sine, pitch: [150, 310], attack: 0.015, decay: 0.14}
  cloth: {wave: noise, highpass: 400, lowpass: [900, 2200], attack: 0.03, decay: 0.13, level: -3}
