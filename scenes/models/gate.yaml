# A stone doorway whose doors stand open on a passage of light.
children:
  step: {mesh: {size: [4.2, 0.1, 2.2], tiles: [1, 0.7], vary: 0.1, colour: a89c8c}}
  light:
    at: [0, 1.8, 0]
    swirl: {size: [2.4, 3.6], colour: ffd870, deep: b04c14, doorway: true}
    emitters:
      halo: {colour: ffb84080, size: 5.5, life: 2, shine: 0.8}
      motes: {sprite: star, colour: ffe8a0, count: 12, size: 0.24, grow: 0.2, life: 2, spread: 2, speed: -0.6, rise: 0.3}
  side:
    at: [1.45, 0, 0]
    mirror: true
    children:
      plinth: {mesh: {size: [0.85, 0.45, 0.95], profile: [1, 0.88], colour: 948878}}
      post: {at: [0, 0.45, 0], repeat: {count: 3, step: [0, 0.62, 0]}, mesh: {size: [0.62, 0.6, 0.72], vary: 0.09, colour: b4a894, top: ccc0a8}}
      capital: {at: [0, 2.28, 0], mesh: {size: [0.8, 0.18, 0.88], colour: e0a838}}
      door:
        at: [-0.22, 0.12, 0.36]
        turn: -52
        children:
          planks: {at: [0.14, 0, 0], repeat: {count: 4, step: [0.28, 0, 0]}, mesh: {size: [0.265, 2.35, 0.1], vary: 0.12, colour: 74421f, top: 9c6030}}
          bands: {at: [0.56, 0.4, 0], repeat: {count: 2, step: [0, 1.4, 0]}, mesh: {size: [1.14, 0.14, 0.14], colour: 38343c}}
          handle: {at: [0.92, 1.15, 0], mesh: {shape: ball, size: [0.13, 0.13, 0.3], sides: 5, colour: f0bc3c}}
  arch:
    at: [0, 2.42, 0]
    turn: [0, 0, 77]
    children:
      stones: {at: [0, 1.14, 0], repeat: {count: 7, turn: [0, 0, -25.7]}, mesh: {size: [0.78, 0.6, 0.72], profile: [0.68, 1], vary: 0.09, colour: ccc0a8, top: b4a894}}
  keystone: {at: [0, 3.48, 0], mesh: {size: [0.62, 0.85, 0.9], profile: [0.7, 1], colour: e0a838}}
  gem: {at: [0, 3.92, 0], mesh: {shape: ball, size: [0.3, 0.42, 1.25], sides: 4, colour: fff4b8, glow: 1}}
