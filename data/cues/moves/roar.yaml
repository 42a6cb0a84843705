# Arms wide and chest out.
gesture:
  seconds: 0.8
  joints: {right_spread: [60, 80, 74, 80, 40], left_spread: [60, 80, 74, 80, 40], right_arm: [20, 30, 30, 30, 15], left_arm: [20, 30, 30, 30, 15], lean: [-14, -20, -17, -20, -8], nod: [-15, -25, -20, -25, -10], tail: [30, 55, 45, 55, 20]}
