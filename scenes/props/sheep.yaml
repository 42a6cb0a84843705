children:
  fleece: {at: [0, 0.62, 0], mesh: {shape: ball, size: [0.85, 0.75, 1.15], sides: 7, rough: 0.2, colour: d8d0c4, top: ffffff}}
  legs: {at: [0.2, 0, -0.28], mirror: true, repeat: {count: 2, step: [0, 0, 0.56]}, mesh: {size: [0.11, 0.4, 0.11], colour: 403438}}
  head:
    at: [0, 0.5, 0.66]
    turn: [45, 0, 0]
    mesh: {shape: ball, size: [0.3, 0.3, 0.44], sides: 6, sway: 0.03, colour: 403438}
    children:
      ears: {at: [0, 0.06, -0.1], mesh: {size: [0.54, 0.05, 0.1], sway: 0.03, colour: 403438}}
