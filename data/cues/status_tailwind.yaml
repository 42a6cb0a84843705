cast:
  gusts: {sprite: puff, colour: d8f8ff90, count: 3, size: 0.45, grow: 1.6, life: 0.55, spread: 0.5, rise: 0.5, orbit: 500, offset: [0, 0.15, 0]}
