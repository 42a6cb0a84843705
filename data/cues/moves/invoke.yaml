# Raises both arms to the sky.
gesture:
  seconds: 0.8
  joints: {right_arm: [120, 145, 145, 140, 70], right_hand: [110, 135, 135, 130, 65], left_arm: [100, 135, 135, 130, 60], right_spread: [15, 25, 25, 25, 10], left_spread: [20, 35, 35, 35, 15], nod: [-12, -22, -22, -18, -8], lean: [-5, -10, -10, -8, -3], hop: [10, 22, 26, 20, 6]}
