hit:
  stars: {sprite: star, colour: ffe8c0, count: 2, size: 0.3, life: 0.7, spread: 0.6, orbit: 400, offset: [0, 0.9, 0]}
