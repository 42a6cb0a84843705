extends: moves/smash
sound: boss_cleave
impact_sound: boss_cleave_impact
area:
  rifts: {sprite: flame, colour: f090ff, fade: 6018d0, count: 26, size: 2, grow: 0.3, life: 0.6, rise: 3, offset: [0, 0.6, 0], shine: 0.3}
  stones: {sprite: shard, colour: 584870, count: 18, size: 0.55, life: 0.9, speed: 1, rise: 8, gravity: 18, spin: 400, shine: 0}
wave: e060ff
shake: 0.14
