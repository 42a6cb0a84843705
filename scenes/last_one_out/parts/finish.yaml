# The line of a race, with its arch.
children:
  chequers:
    at: [-4.5, 0, 0]
    repeat: {count: 5, step: [2, 0, 0]}
    children:
      black: {at: [0, 0, 0.5], repeat: {count: 2, step: [1, 0, 1]}, mesh: {size: [1, 0.07, 1], colour: 282430}}
      white: {at: [1, 0, 0.5], repeat: {count: 2, step: [-1, 0, 1]}, mesh: {size: [1, 0.07, 1], colour: fffaf0}}
  posts: {at: [5.2, -4, 0], mirror: true, mesh: {shape: cylinder, size: [0.6, 9.4, 0.6], colour: 2f8a35, top: 7ad95c}}
  banner: {at: [0, 4.3, 0], mesh: {size: [10.4, 1.2, 0.2], colour: 3ca044, top: 7ad95c, glow: 0.3, veil: true}}
  stars: {at: [-3.6, 4.9, 0], repeat: {count: 5, step: [1.8, 0, 0]}, mesh: {shape: ball, size: [0.8, 0.8, 0.4], sides: 4, colour: fff0a0, glow: 0.7, veil: true}}
