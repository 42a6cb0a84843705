sound: enemy_attack
gesture:
  seconds: 0.45
  joints: {right_arm: [150, 60, 30, 10], left_arm: [110, 130, 50, 15], lean: [-8, 26, 20, 6], hop: [22, 16, 0, 0], tail: [30, 50, 30, 10]}
hit:
  claws: {sprite: claw, colour: ff4868, size: 1.2, grow: 1.2, life: 0.28, shine: 0.2}
