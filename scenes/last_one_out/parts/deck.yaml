# Planks to stand on. Give `solid` and `mesh` the same size.
solid: {size: [10, 1, 8]}
mesh: {size: [10, 1, 8], tiles: [2, 0.5], gap: 0.03, vary: 0.08, colour: a87040, top: dcaa68}
