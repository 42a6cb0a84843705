solid: {shape: cylinder, size: [2, 1.3, 2]}
children:
  rock: {at: [0, 0.35, 0], mesh: {shape: ball, size: [2.3, 2, 2.1], sides: 7, rough: 0.3, vary: 0.1, colour: 6c6870, top: b8b0a4}}
  chip: {at: [1.1, 0.05, 0.5], mesh: {shape: ball, size: [0.9, 0.6, 0.8], sides: 5, rough: 0.3, colour: 78747c, top: a8a298}}
