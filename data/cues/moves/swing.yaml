# A quick blow with the right hand.
gesture:
  seconds: 0.42
  joints: {right_arm: [135, 55, 30, 15], right_hand: [-10, 85, 75, 30], right_spread: [25, -15, -20, -8], twist: [-24, 26, 22, 8], lean: [-4, 12, 8, 3]}
