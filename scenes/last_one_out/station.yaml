# The game's corner in the tavern. It faces +z, with the wall 2 m behind it.
station: {game: last_one_out}
children:
  table:
    solid: {shape: cylinder, size: [1.9, 1, 1.9]}
    mesh: {shape: cylinder, size: [1.9, 0.85, 1.9], profile: [0.55, 0.3, 0.3, 1, 1], sides: 10, colour: 4a2c1c, top: 9c6838}
    light: {colour: ffe0a0, reach: 4, strength: 0.3}
    children:
      water: {at: [0, 0.85, 0], mesh: {shape: cylinder, size: [1.7, 0.02, 1.7], sides: 10, colour: 2596c4, glow: 0.3}}
      arena: {at: [0, 0.85, 0], mesh: {shape: cylinder, size: [1.15, 0.14, 1.15], colour: 8c8498, top: e0d8e8}}
      beam: {at: [0, 1, 0], spin: [0, 70, 0], mesh: {size: [1.25, 0.05, 0.05], colour: e03828, glow: 0.4}}
      pawns: {at: [0, 1, 0.4], repeat: {count: 5, turn: 72}, mesh: {shape: cylinder, size: [0.13, 0.26, 0.13], profile: [1, 0.4, 0.9, 0.5], sides: 6, vary: 0.8, colour: 58a8d0}}
      crown: {extends: last_one_out/parts/crown, at: [0, 1.65, 0], scale: 1.2, spin: [0, -40, 0]}
  board:
    at: [3, 1.3, -1.85]
    mesh: {size: [2.6, 2.3, 0.12], colour: c99a55}
    children:
      slate: {at: [0, 0.12, 0.04], mesh: {size: [2.36, 2.06, 0.1], colour: 281811, top: 4a3022}}
      chalk: {at: [0, 0.4, 0.1], repeat: {count: 5, step: [0, 0.3, 0]}, mesh: {size: [1.7, 0.05, 0.01], tiles: [0.4, 1], gap: 0.08, colour: a89478}}
      crown: {extends: last_one_out/parts/crown, at: [0, 2.3, 0.1], scale: [1.2, 1.2, 0.4]}
      names: {at: [0, 1.15, 0.1], leaderboard: {}}
