mesh: {shape: cylinder, size: [0.55, 0.5, 0.55], profile: [0.65, 0.9, 1], colour: a84c2c, top: d07040}
children:
  fronds: {at: [0, 0.45, 0], turn: [32, 0, 0], repeat: {count: 7, turn: 103}, mesh: &frond {size: [0.26, 0.9, 0.04], profile: [0.2, 1, 0.8, 0], vary: 0.15, sway: 0.02, colour: 2c7038, top: 78c050}}
  shoots: {at: [0, 0.45, 0], turn: [11, 40, 0], scale: 1.25, repeat: {count: 3, turn: 120}, mesh: *frond}
