# A cube of 1 m to `scale`. Its tiles are unseen, and give the light corners to be baked at.
solid: {size: 1}
mesh: {size: 1, colour: c8a070, tiles: [0.34, 0.34], gap: 0}
