# 2.4 m wide, with its back at z = 0. The gaps between the books take a hider.
children:
  back: {extends: chameleon/props/block, at: [0, 0, 0.04], scale: [2.4, 3.2, 0.08], mesh: {colour: 5a3a28}}
  sides: {extends: chameleon/props/block, at: [-1.2, 0, 0.33], scale: [0.1, 3.2, 0.66], repeat: {count: 2, step: [2.4, 0, 0]}, mesh: {colour: 8a5a36}}
  boards: {extends: chameleon/props/block, at: [0, 0, 0.32], scale: [2.3, 0.08, 0.64], repeat: {count: 5, step: [0, 0.78, 0]}, mesh: {colour: 8a5a36}}
  reds:
    at: [-0.55, 0.08, 0.33]
    repeat: {count: 2, step: [1.1, 1.56, 0]}
    solid: {size: [1.2, 0.56, 0.5]}
    children:
      first: &book {at: [-0.52, 0, 0], repeat: {count: 4, step: [0.3, 0, 0]}, mesh: {size: [0.15, 0.56, 0.5], colour: c8403c, vary: 0.25}}
      second: {<<: *book, at: [-0.37, 0, 0], mesh: {size: [0.15, 0.5, 0.46], colour: e8b040, vary: 0.2}}
  blues:
    at: [0.55, 0.86, 0.33]
    repeat: {count: 2, step: [-1.1, 1.56, 0]}
    solid: {size: [1.2, 0.56, 0.5]}
    children:
      first: {<<: *book, mesh: {size: [0.15, 0.56, 0.5], colour: 3468b0, vary: 0.25}}
      second: {<<: *book, at: [-0.37, 0, 0], mesh: {size: [0.15, 0.52, 0.46], colour: 40987c, vary: 0.25}}
