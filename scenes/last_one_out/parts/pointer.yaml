# Hangs over the player's own head, so that they find themselves in a crowd. No course has its colour.
children:
  tip: {at: [0, 0.5, 0], turn: [180, 0, 0], mesh: {shape: cone, size: [0.5, 0.5, 0.5], sides: 4, colour: ff30c8, top: c01090, glow: 1}}
