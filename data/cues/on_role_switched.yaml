gesture:
  seconds: 0.45
  joints: {hop: [22, 30, 18], right_spread: [45, 60, 30], left_spread: [45, 60, 30]}
hit:
  smoke: {sprite: puff, colour: fff4e0e0, count: 10, size: 0.9, grow: 1.5, life: 0.45, spread: 0.5, speed: 2, shine: 0}
  stars: {sprite: star, colour: ffd860, count: 12, size: 0.45, grow: 0.2, life: 0.8, speed: 3, rise: 1.5, gravity: 4}
