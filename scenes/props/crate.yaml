solid: {size: 1}
mesh: {size: 0.94, tiles: [1, 0.24], gap: 0.02, vary: 0.1, colour: b88448}
children:
  posts: {at: [0.45, 0, 0.45], repeat: {count: 4, turn: 90}, mesh: {size: [0.13, 1, 0.13], colour: 7c4c28, reach: near}}
