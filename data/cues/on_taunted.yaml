hit:
  anger: {sprite: star, colour: ff3020, size: 1.1, grow: 0.6, life: 0.9, spin: 180, offset: [0, 1.2, 0], shine: 0}
