# Hangs over the player's own head, so that they find themselves in a crowd.
children:
  tip: {at: [0, 0.5, 0], turn: [180, 0, 0], mesh: {shape: cone, size: [0.5, 0.5, 0.5], sides: 4, colour: ffffff, top: 50f0ff, glow: 1}}
