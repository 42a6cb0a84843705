cast:
  ring: {sprite: ring, colour: c060ff, size: 0.8, grow: 4, life: 0.5, offset: [0, 0.1, 0], facing: up}
  smoke: {sprite: puff, colour: a050e8c0, fade: 40206000, count: 8, size: 0.9, grow: 1.6, life: 0.7, spread: 0.5, speed: 0.8, rise: 1.6, offset: [0, 0.4, 0], shine: 0.2}
