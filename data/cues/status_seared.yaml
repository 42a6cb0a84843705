hit:
  glints: {sprite: star, colour: ffd850, count: 2, size: 0.5, grow: 0.2, life: 0.6, spread: 0.5, rise: 1.2}
