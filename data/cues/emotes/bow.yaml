gesture:
  seconds: 1.6
  joints: {lean: [35, 50, 50, 35], nod: [15, 22, 22, 15], left_arm: [50, 70, 70, 50], left_spread: [-20, -30, -30, -20], right_spread: [25, 40, 40, 25]}
