sound: tank_single
gesture:
  seconds: 0.5
  joints: {left_arm: [70, 85, 75, 35], left_hand: [65, 85, 75, 35], left_spread: [-10, -22, -20, -8], twist: [-30, -42, -32, -12], lean: [14, 20, 14, 5], right_arm: [-25, -40, -30, -12], left_leg: [25, 35, 28, 10], right_leg: [-20, -30, -22, -8]}
hit:
  flash: {sprite: star, colour: ffd860, size: 3, grow: 0.5, life: 0.28, spin: 120}
  ring: {sprite: ring, colour: 70b8ff, size: 0.8, grow: 3.6, life: 0.32}
  sparks: {sprite: streak, colour: ffd870, count: 12, size: 0.9, life: 0.4, speed: 8, rise: 2, gravity: 12, facing: motion}
