# 6 m along x.
solid: {size: [6, 1, 0.2]}
children:
  posts: {at: [-3, 0, 0], repeat: {count: 4, step: [2, 0, 0]}, mesh: {size: [0.2, 1.1, 0.2], profile: [1, 1, 0.7], vary: 0.1, colour: 6c4428, top: 9c6c40}}
  rails: {at: [0, 0.35, 0], turn: [0, 0, 0.6], repeat: {count: 2, step: [0, 0.4, 0]}, mesh: {size: [6, 0.13, 0.08], colour: a07444}}
