cast:
  fetter: {sprite: ring, colour: 80b8ffc0, size: 1.9, grow: 0.5, life: 0.6, offset: [0, 0.1, 0], facing: up}
