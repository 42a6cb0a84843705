# Thrusts the staff at the target.
gesture:
  seconds: 0.45
  joints: {right_arm: [50, 75, 60, 30], right_hand: [60, 110, 85, 40], twist: [6, 18, 12, 4], left_arm: [-10, -25, -18, -8]}
