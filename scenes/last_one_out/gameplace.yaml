# Part of every challenge's scene. The start house's floor is at y = 0, and its door at the origin faces +z.
atmosphere: {zenith: 3d9bf0, horizon: d8eef4, haze: 220, bearing: 150, elevation: 50}
lawn: {colour: 2596c4, mottle: 44b8d4}
children:
  house:
    children:
      arrival: {at: [0, 0, -3], arrival: {}}
      floor: {extends: last_one_out/parts/deck, at: [0, -1, -6], solid: {size: [12.4, 1, 12.4]}, mesh: {size: [12.4, 1, 12.4]}}
      rug: {at: [0, 0, -5.5], mesh: {shape: cylinder, size: [6, 0.07, 6], sides: 16, colour: b43830}}
      star: {at: [0, 0, -5.5], children: {square: {repeat: {count: 2, turn: 45}, mesh: {size: [2.2, 0.09, 2.2], colour: f0bc3c}}}}
      piles: {extends: last_one_out/parts/pile, at: [5.6, -4.1, -11.6], repeat: {count: 2, step: [0, 0, 11]}, mirror: true}
      back: {extends: last_one_out/parts/fence, at: [0, 0, -12]}
      sides: {extends: last_one_out/parts/fence, at: [-6, 0, -6], turn: 90, repeat: {count: 2, step: [12, 0, 0]}}
      towers:
        at: [-5.4, 0, -0.3]
        repeat: {count: 2, step: [10.8, 0, 0]}
        solid: {size: [1.8, 9, 1.4]}
        mesh: {size: [1.8, 2.8, 1.4], tiles: [0.9, 0.55], vary: 0.1, colour: d8c8a8, top: f4e8cc}
        children:
          roof: {at: [0, 2.8, 0], mesh: {shape: cone, size: [2.8, 1.5, 2.8], colour: b43830, top: f06c48}}
          flag: {extends: last_one_out/parts/flag, at: [0, 3.6, 0], scale: 0.45}
      start_door:
        at: [0, 0, -0.3]
        mover: {}
        solid: {size: [9, 9, 0.3]}
        children:
          bars: {at: [-4.05, 0, 0], repeat: {count: 10, step: [0.9, 0, 0]}, mesh: {shape: cylinder, size: [0.16, 2.6, 0.16], sides: 5, colour: 8c6c34, top: f0c850}}
          rails: {at: [0, 0.3, 0], repeat: {count: 2, step: [0, 1.9, 0]}, mesh: {size: [9, 0.16, 0.14], colour: 8c6c34}}
          bunting: {at: [-3.3, 2.2, -0.1], turn: [0, 0, 180], repeat: {count: 4, step: [2.2, 0, 0]}, mesh: {size: [0.9, 0.9, 0.04], profile: [1, 0], colour: e04838}}
  stands:
    at: [-16, 2, -6]
    children:
      gallery: {turn: 50}
      floor: {extends: last_one_out/parts/deck, at: [0, -1, 0], solid: {size: [12.4, 1, 12.4]}, mesh: {size: [12.4, 1, 12.4], top: b8a088}}
      fences: {extends: last_one_out/parts/fence, at: [0, 0, 6], repeat: {count: 4, turn: 90}}
      piles: {extends: last_one_out/parts/pile, at: [5.6, -6.1, 5.6], scale: [1, 1.65, 1], repeat: {count: 4, turn: 90}}
  islands:
    at: [0, -4, 60]
    scatter: {count: 16, inner: 115, outer: 160, scale: [0.8, 2], seed: 5}
    mesh: {shape: dome, size: [30, 9, 24], sides: 7, rough: 0.2, vary: 0.12, colour: d8c488, top: 58a840, reach: horizon}
    children:
      trees: {at: [0, 6, 0], scatter: {count: 3, outer: 5, seed: 2}, mesh: {shape: cone, size: [4, 9, 4], sides: 5, colour: 205838, top: 54984c, reach: horizon}}
