loudness: -34
layers:
  drop: {wave: sine, pitch: [480, 1150], attack: 0.01, decay: 0.1}
