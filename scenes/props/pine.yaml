solid: {shape: cylinder, size: [0.7, 4, 0.7]}
children:
  trunk: {mesh: {shape: cylinder, size: [0.7, 3, 0.7], profile: [1.1, 0.7], sides: 5, veil: true, colour: 6c442c}}
  low: {at: [0, 2.4, 0], mesh: {shape: cone, size: [4.6, 3.4, 4.6], sides: 7, veil: true, rough: 0.14, vary: 0.1, colour: 24603c, top: 3c8448}}
  middle: {at: [0, 4.1, 0], turn: 25, mesh: {shape: cone, size: [3.6, 3, 3.6], sides: 7, veil: true, rough: 0.14, vary: 0.1, sway: 0.04, colour: 2c7044, top: 4c9850}}
  high: {at: [0, 5.8, 0], turn: 50, mesh: {shape: cone, size: [2.5, 2.8, 2.5], sides: 7, veil: true, rough: 0.14, vary: 0.1, sway: 0.08, colour: 388048, top: 78b85c}}
