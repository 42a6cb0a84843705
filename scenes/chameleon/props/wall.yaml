# Its face is at z = 0 and looks along +z. Give it a `solid` behind that, and `paper` a size.
children:
  paper: {mesh: {shape: panel, size: 1, colour: f0e4c8, tiles: [0.5, 0.5], gap: 0, reach: horizon}}
