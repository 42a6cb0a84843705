# Holds the weapon high while the ground is marked, and brings it down at three quarters of the time.
gesture:
  joints:
    right_arm: [70, 125, 150, 160, 165, 168, 170, 175, 50, 45, 25]
    right_hand: [10, 20, 25, 25, 20, 15, 10, 0, 75, 72, 35]
    left_arm: [30, 60, 75, 80, 85, 85, 88, 90, -20, -20, -10]
    lean: [-4, -9, -13, -15, -17, -18, -19, -22, 28, 26, 12]
    twist: [-5, -10, -14, -16, -18, -20, -22, -24, 20, 18, 8]
