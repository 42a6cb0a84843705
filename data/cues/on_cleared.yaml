extends: moves/invoke
gesture: {seconds: 1.6}
hit:
  stars: {sprite: star, colour: ffd860, count: 40, size: 0.6, life: 2, speed: 3.5, rise: 7, gravity: 6, spin: 200}
  confetti: {sprite: shard, colour: 60d0ff, fade: ff70c0, count: 40, size: 0.25, life: 2, speed: 3, rise: 8, gravity: 7, spin: 500, shine: 0}
