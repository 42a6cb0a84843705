extends: moves/point
sound: healer_single
missile:
  speed: 40
  head:
    orb: {sprite: orb, colour: 70f080, size: 0.9}
  trail:
    motes: {sprite: star, colour: a0ff90, count: 18, size: 0.45, grow: 0.2, life: 0.5, spread: 0.2}
hit:
  glow: {colour: 70ff80, size: 3, life: 0.5}
  crosses: {sprite: plus, colour: 60e870, count: 9, size: 0.5, grow: 0.5, life: 1, spread: 0.9, rise: 1.8, orbit: 240, offset: [0, -0.5, 0], shine: 0.2}
