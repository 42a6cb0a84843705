# The easel in the tavern. It faces +z.
solid: {shape: cylinder, size: [1.1, 1.9, 1.1]}
children:
  legs: {at: [0.45, 0, 0.15], turn: [-8, 0, 9], mirror: true, mesh: {size: [0.08, 2.1, 0.08], colour: 8a5a36}}
  prop: {at: [0, 0, -0.6], turn: [13, 0, 0], mesh: {size: [0.08, 2, 0.08], colour: 8a5a36}}
  canvas:
    at: [0, 0.8, 0.12]
    turn: [-8, 0, 0]
    mesh: {size: [1.3, 1.05, 0.06], colour: fff4e0, glow: 0.3}
    children:
      ledge: {at: [0, -0.06, 0.05], mesh: {size: [1.4, 0.06, 0.18], colour: 8a5a36}}
      branch: {at: [0, 0.2, 0.04], mesh: {size: [1.1, 0.05, 0.02], colour: 6a4428}}
      body: {at: [0.02, 0.55, 0.04], mesh: {shape: ball, size: [0.62, 0.4, 0.05], sides: 12, colour: 40b858, top: 30a8d8, glow: 0.5}}
      head: {at: [0.38, 0.62, 0.05], mesh: {shape: ball, size: [0.34, 0.27, 0.05], sides: 10, colour: f2d43d, top: f2782e, glow: 0.5}}
      eye: {at: [0.41, 0.66, 0.08], mesh: {shape: ball, size: [0.08, 0.08, 0.03], colour: 1c1a24}}
      feet: {at: [0.12, 0.24, 0.04], mirror: true, mesh: {size: [0.07, 0.18, 0.03], colour: 40b858, glow: 0.5}}
      tail: {at: [-0.38, 0.42, 0.04], mesh: {shape: ring, size: [0.32, 0.32, 0.07], sides: 12, arc: 290, colour: b858d8, glow: 0.5}}
  red: {at: [-0.7, 0, 0.4], mesh: {shape: cylinder, size: [0.3, 0.3, 0.3], colour: 8c8c98, top: f0403c}}
  blue: {at: [0.7, 0, 0.45], mesh: {shape: cylinder, size: [0.3, 0.34, 0.3], colour: 8c8c98, top: 3a86f8}}
