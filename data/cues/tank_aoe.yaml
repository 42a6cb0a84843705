sound: tank_aoe
gesture:
  seconds: 0.55
  joints: {right_leg: [85, 10, 14, 10, 4], hop: [30, -10, -12, -8, -3], lean: [-12, 22, 24, 16, 6], right_spread: [60, 35, 35, 25, 10], left_spread: [60, 35, 35, 25, 10]}
area:
  dust: {sprite: puff, colour: d8c098c0, count: 16, size: 1.1, grow: 1.8, life: 0.8, rise: 0.9, offset: [0, 0.2, 0], shine: 0}
  stones: {sprite: shard, colour: 8c7860, count: 26, size: 0.42, life: 0.8, speed: 1, rise: 7, gravity: 18, spin: 400, shine: 0}
wave: ffd080f0
shake: 0.06
