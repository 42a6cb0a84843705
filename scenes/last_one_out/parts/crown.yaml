# Marks the last round winner.
mesh: {shape: cylinder, size: [0.5, 0.16, 0.5], profile: [0.9, 1], sides: 10, colour: e8a030, top: ffd850, glow: 0.7}
children:
  points: {at: [0, 0.14, 0.2], turn: [14, 0, 0], repeat: {count: 5, turn: 72}, mesh: {shape: cone, size: [0.2, 0.26, 0.1], sides: 4, colour: ffd850, top: fff8c0, glow: 0.7}}
