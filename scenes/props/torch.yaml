# On a wall that faces +z.
children:
  plate: {at: [0, -0.55, 0.03], mesh: {size: [0.22, 0.4, 0.08], colour: 302c34}}
  stick: {at: [0, -0.5, 0.08], turn: [28, 0, 0], mesh: {shape: cylinder, size: [0.2, 0.6, 0.2], profile: [0.35, 0.45, 1], sides: 5, colour: 4a2c1c, top: 84502c}}
  flame: {extends: props/flame, at: [0, 0.05, 0.4]}
