solid: {shape: cylinder, size: [2.2, 3, 2.2]}
children:
  stones: {at: [0, 0, 0.9], repeat: {count: 27, turn: 41.5, step: [0, 0.022, 0]}, mesh: {size: [0.72, 0.36, 0.36], vary: 0.14, colour: 8c8888, top: b0a8a0}}
  water: {mesh: {shape: cylinder, size: [1.7, 0.5, 1.7], colour: 2c6c9c}}
  posts: {at: [0.95, 0, 0], mirror: true, mesh: {size: [0.18, 2.5, 0.18], colour: 643c20}}
  axle: {at: [0, 1.8, 0], mesh: {size: [1.9, 0.14, 0.14], colour: 84502c}}
  bucket: {at: [0, 1.3, 0], mesh: {shape: cylinder, size: [0.36, 0.36, 0.36], profile: [0.75, 1], colour: 9c6c40}}
  roof: {at: [0, 2.4, 0], turn: 90, mesh: {shape: gable, size: [2.2, 0.9, 2.6], colour: a83c28, top: d05c38}}
