children:
  frame: {mesh: {size: [2.2, 2, 0.05], colour: fff4e0}}
  panes: {at: [-0.52, 0.1, 0.03], repeat: {count: 2, step: [1.04, 0, 0]}, mesh: {shape: panel, size: [0.94, 1.8, 1], colour: c8e8ff, top: 78b8f0, glow: 0.8}}
  sill: {extends: chameleon/props/block, at: [0, -0.1, 0.08], scale: [2.4, 0.1, 0.16], mesh: {colour: fff4e0}}
  curtains: {at: [-1.5, -0.9, 0.07], repeat: {count: 2, step: [3, 0, 0]}, solid: {size: [0.8, 3.2, 0.14]}, mesh: {size: [0.8, 3.2, 0.14], colour: b8344c, tiles: [0.2, 3.2], gap: 0, vary: 0.16}}
