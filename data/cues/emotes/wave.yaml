gesture:
  seconds: 1.5
  joints: {left_arm: [120, 150, 150, 150, 150, 150, 110], left_spread: [20, 55, 15, 55, 15, 55, 20], twist: [4, 8, 8, 8, 8, 8, 4]}
