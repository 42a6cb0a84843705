cast:
  smoke: {sprite: puff, colour: b8a0d8b0, count: 6, size: 0.8, grow: 1.6, life: 0.55, spread: 0.6, speed: 0.6, rise: 1, offset: [0, 0.3, 0], shine: 0}
