cast:
  ring: {sprite: ring, colour: ffe090, size: 0.8, grow: 4, life: 0.6, offset: [0, 0.1, 0], facing: up}
  motes: {sprite: star, colour: ffe8a0, count: 16, size: 0.35, grow: 0.2, life: 1.2, spread: 0.9, rise: 1.8, orbit: 240}
