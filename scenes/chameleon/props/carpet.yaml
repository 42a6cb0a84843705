# It hangs flat on a wall, 2.2 m wide and 3 m high.
children:
  ground: {mesh: {size: [2.2, 3, 0.04], colour: 982838, tiles: [0.55, 0.5], gap: 0}}
  bands: {at: [0, 0.15, 0.024], repeat: {count: 2, step: [0, 2.4, 0]}, mesh: {shape: panel, size: [2.2, 0.3, 1], colour: e8b040}}
  diamond: {at: [0.5, 1, 0.024], turn: [0, 0, 45], mesh: {shape: panel, size: 1.41, colour: 283c70}}
  heart: {at: [0.21, 1.29, 0.028], turn: [0, 0, 45], mesh: {shape: panel, size: 0.6, colour: f0e4c8}}
