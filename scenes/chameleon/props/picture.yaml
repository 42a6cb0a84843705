# 2 m by 1.5 m, flat on a wall.
children:
  frame: {mesh: {size: [2, 1.5, 0.05], colour: d8a838}}
  sky: {at: [0, 0.1, 0.03], mesh: {shape: panel, size: [1.8, 1.3, 1], colour: 78b8e8}}
  sun: {at: [0.45, 1, 0.03], turn: [90, 0, 0], mesh: {shape: cylinder, size: [0.45, 0.004, 0.45], sides: 16, colour: ffd848}}
  peak: {at: [-0.3, 0.5, 0.03], mesh: {shape: gable, size: [1.2, 0.7, 0.016], colour: 685c98}}
  land: {at: [0, 0.1, 0.042], mesh: {shape: panel, size: [1.8, 0.45, 1], colour: 58a048}}
