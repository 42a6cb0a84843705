hit:
  crosses: {sprite: plus, colour: 60e870, count: 2, size: 0.26, life: 0.9, spread: 0.7, rise: 1.1, shine: 0.2}
