children:
  top: {extends: chameleon/props/block, at: [0, 1, 0], scale: [2.8, 0.12, 1.5], mesh: {colour: b87c44}}
  left_legs: &legs {extends: chameleon/props/block, at: [-1.2, 0, -0.55], scale: [0.16, 1, 0.16], repeat: {count: 2, step: [0, 0, 1.1]}, mesh: {colour: 8a5a36, tiles: null}}
  right_legs: {<<: *legs, at: [1.2, 0, -0.55]}
