mesh: {shape: cylinder, size: [0.12, 4, 0.12], sides: 5, colour: 6c4224}
children:
  knob: {at: [0, 4.1, 0], mesh: {shape: ball, size: 0.3, sides: 6, colour: f0bc3c}}
  cloth: {at: [0, 3.5, 0], turn: [0, 0, -90], mesh: {size: [0.9, 1.4, 0.04], profile: [1, 0], colour: e04838, sway: 0.15}}
