gesture:
  seconds: 1.2
  joints: {nod: [24, 6, 24], lean: [10, 8, 10], left_arm: [65, 70, 65], left_spread: [-25, -30, -25]}
