solid: {shape: cylinder, size: [0.8, 4, 0.8]}
children:
  trunk: {mesh: {shape: cylinder, size: [0.8, 4.2, 0.8], profile: [1.35, 0.85, 0.75, 0.9], sides: 6, veil: true, colour: 6c482c, top: 8c603c}}
  crown: {at: [0, 5.6, 0], mesh: {shape: ball, size: [4.8, 4, 4.8], sides: 8, veil: true, rough: 0.2, vary: 0.13, sway: 0.07, colour: 3c7c34, top: 9cd048}}
  boughs:
    at: [1.6, 4.4, 0.3]
    repeat: {count: 3, turn: 115}
    mesh: {shape: ball, size: [3, 2.4, 3], sides: 6, veil: true, rough: 0.22, vary: 0.13, sway: 0.07, colour: 38742f, top: 84bc40}
