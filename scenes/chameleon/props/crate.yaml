# A crate heaped with `fruit`.
solid: {size: [1.1, 0.62, 0.8]}
children:
  slats: {mesh: {size: [1.1, 0.5, 0.8], colour: c8985c, tiles: [1.1, 0.17], gap: 0.02, vary: 0.08}}
  rows:
    at: [-0.39, 0.52, -0.24]
    repeat: {count: 3, step: [0, 0, 0.24]}
    children:
      fruit: {repeat: {count: 4, step: [0.26, 0, 0]}, mesh: {shape: ball, size: 0.27, sides: 7, smooth: true, vary: 0.12, colour: f28c1e}}
