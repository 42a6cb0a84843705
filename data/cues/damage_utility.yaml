sound: damage_utility
gesture:
  seconds: 0.4
  joints: {lean: [32, 24, 10], right_arm: [-55, -45, -20], left_arm: [-55, -45, -20], tail: [60, 50, 20], hop: [14, 10, 3]}
cast:
  ring: {sprite: ring, colour: a080ff, size: 0.8, grow: 4, life: 0.4, offset: [0, 1, 0]}
area:
  wake: {colour: 9060ff, fade: 4060ff, count: 14, size: 1.9, grow: 0.3, life: 0.55}
  stars: {sprite: star, colour: d0c0ff, count: 22, size: 0.5, grow: 0.2, life: 0.8, spread: 0.7, rise: 0.6}
