cast:
  ring: {sprite: ring, colour: ffd870, size: 2, grow: 8, life: 0.8, offset: [0, 0.1, 0], facing: up}
hit:
  flash: {sprite: orb, colour: e8a0ff, fade: ffd870, size: 8, grow: 0.5, life: 0.5}
  stones: {sprite: shard, colour: a078d8, fade: 686078, count: 36, size: 0.9, life: 1.3, spread: 2, speed: 7, rise: 5, gravity: 14, spin: 400, shine: 0}
  stars: {sprite: star, colour: ffe090, count: 30, size: 0.6, grow: 0.2, life: 1.8, speed: 4, rise: 3, gravity: 3}
shake: 0.14
