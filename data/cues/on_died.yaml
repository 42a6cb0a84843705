cast:
  dust: {sprite: puff, colour: d0c4b8a0, count: 6, size: 0.7, grow: 1.8, life: 0.8, spread: 0.5, speed: 1.2, offset: [0, 0.2, -0.5], shine: 0}
hit:
  soul: {sprite: orb, colour: e0d0ff, count: 5, size: 0.35, grow: 0.2, life: 1.3, spread: 0.35, rise: 1.7, orbit: 240}
