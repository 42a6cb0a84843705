hit:
  pulse: {sprite: ring, colour: d070ff, size: 3, grow: 2.6, life: 0.5}
  chips: {sprite: shard, colour: a888d0, count: 14, size: 0.4, life: 0.9, spread: 2, speed: 3, rise: 3, gravity: 14, spin: 400, shine: 0}
