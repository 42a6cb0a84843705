loudness: -23
vary: 0.8
reverb: {seconds: 0.5}
layers:
  thud: {wave: sine, pitch: [190, 70, 50], decay: 0.26}
  shield: {wave: metal, pitch: 220, decay: 0.5, level: -5}
  crack: {wave: noise, lowpass: [3500, 600], decay: 0.1, level: -5}
