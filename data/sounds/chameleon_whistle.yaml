loudness: -20
vary: 1.5
reach: 45
layers:
  up: {wave: sine, pitch: [1100, 1500, 2300], attack: 0.03, hold: 0.12, decay: 0.1}
  down: {wave: sine, pitch: [1150, 2100, 1700, 1000], start: 0.34, attack: 0.04, hold: 0.25, decay: 0.2}
