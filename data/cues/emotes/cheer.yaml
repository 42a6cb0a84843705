gesture:
  seconds: 1.3
  joints: {right_arm: [150, 120, 150, 120, 150], right_hand: [135, 110, 135, 110, 135], left_arm: [150, 120, 150, 120, 150], left_spread: [30, 30, 30, 30, 30], hop: [35, 0, 35, 0, 35]}
