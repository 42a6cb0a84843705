extends: moves/point
sound: healer_utility
missile:
  speed: 50
  trail:
    wind: {sprite: orb, colour: 90e8ff, count: 18, size: 0.35, grow: 0.2, life: 0.4, spread: 0.15}
hit:
  closing: {sprite: ring, colour: 80d8ff, size: 4.5, grow: 0.45, life: 0.35}
  feathers: {sprite: shard, colour: d8f8ff, count: 14, size: 0.3, life: 0.9, spread: 1.3, rise: 1.4, orbit: 540, spin: 300, offset: [0, -0.7, 0]}
