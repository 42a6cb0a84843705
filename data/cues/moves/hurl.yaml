# Winds up and throws with the whole body.
gesture:
  seconds: 0.55
  joints: {right_arm: [150, 95, 80, 70, 35], right_hand: [90, 135, 125, 105, 50], left_arm: [50, -35, -45, -35, -15], twist: [-30, 30, 32, 24, 10], lean: [-10, 14, 15, 10, 4], right_leg: [0, -22, -24, -18, -8], left_leg: [12, 26, 26, 18, 8]}
