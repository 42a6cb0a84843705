# Hangs on a wall that faces +z.
children:
  rod: {at: [0, 0, 0.12], mesh: {size: [1.6, 0.09, 0.09], colour: c89838}}
  cloth: {at: [0, 0, 0.1], turn: [0, 0, 180], mesh: {size: [1.25, 2.8, 0.04], profile: [1, 1, 1, 1, 1, 0], colour: b42c34, top: 801c2c}}
  sign: {at: [0, -1.15, 0.12], mesh: {shape: ball, size: [0.75, 0.95, 0.08], sides: 4, colour: f0bc3c}}
