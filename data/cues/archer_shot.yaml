sound: archer_shot
gesture:
  seconds: 0.8
  joints: {left_arm: [85, 88, 85, 80, 40], left_hand: [80, 82, 80, 75, 38], right_arm: [85, 60, 45, 35, 15], right_spread: [-20, 35, 40, 25, 10], twist: [-35, -40, -38, -30, -12]}
missile:
  speed: 34
  head:
    arrow: {sprite: streak, colour: fff0c8, size: 1.6, shine: 0, facing: motion}
    tip: {sprite: orb, colour: 60f0e0, size: 0.4}
  trail:
    wake: {colour: 60f0e0, count: 20, size: 0.35, grow: 0.3, life: 0.25}
hit:
  splinters: {sprite: shard, colour: e8d0a0, count: 6, size: 0.2, life: 0.4, speed: 3, rise: 2, gravity: 14, spin: 500, shine: 0}
