# Set into a wall 0.5 m thick, and seen from both sides.
mesh: {size: [1.3, 1.4, 0.56], colour: ffb848, top: fff0b8, glow: 1}
children:
  uprights: {at: [-0.66, 0, 0], repeat: {count: 3, step: [0.66, 0, 0]}, mesh: {size: [0.09, 1.4, 0.64], colour: 58341e}}
  rails: {at: [0, -0.06, 0], repeat: {count: 3, step: [0, 0.72, 0]}, mesh: {size: [1.42, 0.09, 0.66], colour: 58341e}}
  shutters: {at: [0.95, -0.02, 0.3], mirror: true, mesh: {size: [0.46, 1.46, 0.07], colour: 2c6c64, top: 3c8c7c}}
  trough: {at: [0, -0.36, 0.42], mesh: {size: [1.5, 0.28, 0.34], profile: [0.9, 1], colour: 74421f}}
  flowers: {at: [-0.54, -0.02, 0.45], repeat: {count: 4, step: [0.36, 0, 0]}, mesh: {shape: ball, size: [0.4, 0.3, 0.3], sides: 5, rough: 0.3, vary: 0.25, colour: 3c8434, top: ff5c6c, reach: near}}
