# The Room: 20 m by 14 m, with a hall in the south where the hunters start.
extends: chameleon/indoors
children:
  arrival: {at: [0, 0, 2], turn: 180, arrival: {}}
  hiders: {at: [0, 0, 0], turn: 180, spawn_area: {role: hider, shape: cylinder, size: [9, 0.2, 7]}}
  hunters: {at: [0, 0, 10.2], turn: 180, spawn_area: {role: hunter, size: [2, 0.2, 2]}}

  floor: {at: [0, -0.02, 2.5], mesh: {shape: floor, size: [20, 1, 19], colour: b88450, tiles: [1.2, 0.4], gap: 0.015, vary: 0.07}}
  roof: {at: [0, 4.5, 2.5], solid: {size: [22, 1, 21]}, mesh: {size: [20, 0.2, 19], colour: ece4d4, tiles: [1, 1], gap: 0, reach: horizon}}
  beams: {extends: chameleon/props/block, at: [-7.5, 4.15, 0], scale: [0.4, 0.35, 14], repeat: {count: 4, step: [5, 0, 0]}, mesh: {colour: 7a5034, tiles: [0.1, 0.1], reach: horizon}}
  north_lamps: {extends: chameleon/props/lamp, at: [-5, 4.5, -3], repeat: {count: 3, step: [5, 0, 0]}}
  south_lamps: {extends: chameleon/props/lamp, at: [-5, 4.5, 3.5], repeat: {count: 2, step: [10, 0, 0]}}
  sides: {at: [10.5, 0, 0], repeat: {count: 2, turn: 180}, solid: {size: [1, 5, 16]}}
  back: {at: [0, 0, -7.5], solid: {size: [22, 5, 1]}}
  wings: {at: [-6.5, 0, 9.5], repeat: {count: 2, step: [13, 0, 0]}, solid: {size: [9, 5, 5]}}
  hall:
    at: [0, 0, 9.5]
    children:
      end: {at: [0, 0, 3], solid: {size: [6, 5, 1]}}
      sides: {extends: chameleon/props/wall, at: [2, 0, 0], turn: -90, repeat: {count: 2, turn: 180}, children: {paper: {mesh: {size: [5, 4.5, 1], colour: 584870}}}}
      door: {extends: chameleon/props/wall, at: [0, 0, 2.5], turn: 180, children: {paper: {mesh: {size: [4, 4.5, 1], colour: 6a4428, tiles: [0.5, 4.5], vary: 0.1}}}}
      runner: {at: [0, 0.006, 0], mesh: {shape: floor, size: [2, 1, 5], colour: 982838, tiles: [0.5, 0.5], gap: 0}}
      lintel: {extends: chameleon/props/block, at: [0, 3.2, -2.3], scale: [4, 1.3, 0.4], mesh: {colour: 7a5034, reach: horizon}}

  north:
    extends: chameleon/props/wall
    at: [0, 0, -7]
    children:
      paper: {mesh: {size: [20, 4.5, 1], colour: e8dcb8}}
      stripes: {at: [-9.75, 0, 0.005], repeat: {count: 20, step: [1, 0, 0]}, mesh: &sheet {shape: panel, size: [0.5, 4.5, 1], colour: 4c9890, tiles: [0.5, 0.5], gap: 0, reach: horizon}}
      window: {extends: chameleon/props/window, at: [0, 1.5, 0]}
      picture: {extends: chameleon/props/picture, at: [-6.5, 2.2, 0]}
      wardrobe:
        at: [4.6, 0, 0.55]
        children:
          case: {extends: chameleon/props/block, at: [0, 0.35, 0], scale: [2.4, 2.8, 1.1], mesh: {colour: 3c6ca8}}
          feet: {extends: chameleon/props/block, at: [-1.1, 0, 0], scale: [0.2, 0.35, 1.1], repeat: {count: 2, step: [2.2, 0, 0]}, mesh: {colour: 284874}}
          doors: {at: [-0.58, 0.55, 0.555], repeat: {count: 2, step: [1.16, 0, 0]}, mesh: {<<: *sheet, size: [0.95, 2.4, 1], colour: 6c9cd0}}
          knobs: {at: [0.2, 1.7, 0.58], mirror: true, mesh: {shape: ball, size: 0.12, colour: f2d43d}}
          hatbox: {extends: chameleon/props/drum, at: [0.6, 3.15, 0], scale: [0.8, 0.5, 0.8], mesh: {colour: e8789c}}
  bed:
    at: [8.2, 0, -4.9]
    children:
      posts: {extends: chameleon/props/block, at: [0, 0, -1.95], scale: [2.6, 1.7, 0.2], mesh: {colour: 8a5a36}}
      feet: {extends: chameleon/props/block, at: [-1.15, 0, 1.8], scale: [0.2, 0.45, 0.2], repeat: {count: 2, step: [2.3, 0, 0]}, mesh: {colour: 8a5a36}}
      mattress: {at: [0, 0.45, 0], solid: {size: [2.5, 0.45, 3.8]}, mesh: {size: [2.5, 0.45, 3.8], colour: d86868, tiles: [0.5, 0.45], gap: 0, vary: 0.4}}
      pillows: {extends: chameleon/props/block, at: [-0.6, 0.9, -1.45], scale: [0.95, 0.26, 0.6], repeat: {count: 2, step: [1.2, 0, 0]}, mesh: {colour: fff8ec, tiles: null, profile: [0.9, 1, 1, 0.85]}}

  east:
    extends: chameleon/props/wall
    at: [10, 0, 0]
    turn: -90
    children:
      paper: {mesh: {size: [14, 4.5, 1], colour: b05c48, tiles: [0.7, 0.3], gap: 0.025, vary: 0.09}}
      hearth:
        at: [2, 0, 0.45]
        children:
          cheeks: {extends: chameleon/props/block, at: [-1.1, 0, 0], scale: [0.6, 1.4, 0.9], repeat: {count: 2, step: [2.2, 0, 0]}, mesh: {colour: 98949c, vary: 0.12}}
          soot: {at: [0, 0, -0.41], mesh: {<<: *sheet, size: [1.6, 1.4, 1], colour: 2c2428}}
          logs: {extends: chameleon/props/block, at: [0.35, 0, -0.1], scale: [0.8, 0.3, 0.5], mesh: {colour: 5a3a28, vary: 0.3}}
          mantel: {extends: chameleon/props/block, at: [0, 1.4, 0.05], scale: [3.1, 0.2, 1], mesh: {colour: 6a4428}}
          chimney: {at: [0, 1.6, -0.2], solid: &flue {size: [2, 2.9, 0.5]}, mesh: {<<: *flue, colour: 98949c, tiles: [0.6, 0.4], gap: 0, vary: 0.12, reach: horizon}}
          vase: {extends: chameleon/props/drum, at: [1.1, 1.6, 0.3], scale: [0.4, 0.7, 0.4], mesh: {colour: 3a86c8, profile: [0.7, 1, 1, 0.6, 0.8]}}
      carpet: {extends: chameleon/props/carpet, at: [-1.4, 0.9, 0.02]}
  parlour:
    at: [6, 0, 2]
    turn: 90
    children:
      rug: {at: [0, 0.004, 0.6], mesh: {shape: cylinder, size: [5.4, 0.004, 4.4], sides: 28, colour: 384878}}
      rug_middle: {at: [0, 0.009, 0.6], mesh: {shape: cylinder, size: [3.8, 0.004, 2.9], sides: 28, colour: e0a848}}
      seat: {extends: chameleon/props/block, at: [0, 0, -1.4], scale: [3.2, 0.6, 1.2], mesh: {colour: 4c8850}}
      back: {extends: chameleon/props/block, at: [0, 0, -2.15], scale: [4, 1.4, 0.4], mesh: {colour: 407844}}
      arms: {extends: chameleon/props/block, at: [-1.8, 0, -1.4], scale: [0.4, 0.95, 1.2], repeat: {count: 2, step: [3.6, 0, 0]}, mesh: {colour: 407844}}
      cushions: {extends: chameleon/props/block, at: [-1.1, 0.6, -1.8], scale: [0.65, 0.6, 0.3], repeat: {count: 2, step: [1.6, 0, 0]}, mesh: {colour: f0c848, tiles: null, profile: [0.9, 1, 1, 0.9]}}
      table: {extends: chameleon/props/table, at: [0, 0, 0.8], scale: [0.7, 0.55, 0.7]}
      pouffe: {extends: chameleon/props/drum, at: [2.6, 0, 1], scale: [0.9, 0.55, 0.9], mesh: {colour: c84878, profile: [0.9, 1, 1, 0.9]}}

  west:
    extends: chameleon/props/wall
    at: [-10, 0, 0]
    turn: 90
    children:
      paper: {mesh: {size: [14, 4.5, 1], colour: e0b050}}
      dots:
        at: [-6.5, 0.5, 0]
        repeat: {count: 5, step: [0, 0.9, 0]}
        children:
          row: {turn: [90, 0, 0], repeat: {count: 14, step: [1, 0, 0]}, mesh: {shape: cylinder, size: [0.36, 0.005, 0.36], sides: 12, colour: fff0d0, reach: horizon}}
      books: {extends: chameleon/props/bookcase, at: [-0.4, 0, 0], repeat: {count: 2, step: [2.5, 0, 0]}}
      shelf: {extends: chameleon/props/block, at: [5.4, 2.3, 0.3], scale: [2.2, 0.1, 0.6], mesh: {colour: fff4e0}}
      jars: {extends: chameleon/props/drum, at: [4.6, 2.4, 0.3], scale: [0.4, 0.55, 0.4], repeat: {count: 2, step: [0.5, 0, 0]}, mesh: {colour: 58a8c8, vary: 0.5}}
  nursery:
    at: [-6, 0, -4.2]
    children:
      mat: {at: [0, 0.006, 0], mesh: {shape: floor, size: [5, 1, 4], colour: 88b0d8, tiles: [0.5, 0.5], gap: 0}}
      road: {at: [0, 0.01, 0.6], mesh: {shape: floor, size: [5, 1, 0.9], colour: 585864, tiles: [0.5, 0.5], gap: 0}}
      red: {extends: chameleon/props/block, at: [-1.5, 0, -1.2], scale: 0.9, mesh: {colour: d9483b}}
      yellow: {extends: chameleon/props/block, at: [-0.5, 0, -1.3], turn: 12, scale: 0.9, mesh: {colour: f2d43d}}
      green: {extends: chameleon/props/block, at: [-1.05, 0.9, -1.25], turn: -15, scale: 0.9, mesh: {colour: 5aa845}}
      present: {extends: chameleon/props/present, at: [1.6, 0, -0.8], turn: 25, scale: [1.1, 0.8, 1.1]}
      drum: {extends: chameleon/props/drum, at: [-1.8, 0, 1.3], scale: [0.9, 0.6, 0.9], mesh: {colour: d9483b, top: fff4e0}}
      bear:
        at: [2.9, 0, -2]
        solid: {shape: cylinder, size: [1, 1.6, 1]}
        children:
          belly: {at: [0, 0.5, 0], mesh: &fur {shape: ball, size: [1.1, 1.1, 1], sides: 12, smooth: true, colour: a06c3c}}
          head: {at: [0, 1.3, 0.05], mesh: {<<: *fur, size: 0.8}}
          ears: {at: [0.3, 1.65, 0], mirror: true, mesh: {<<: *fur, size: 0.28}}
          paws: {at: [0.36, 0.17, 0.45], mirror: true, mesh: {<<: *fur, size: 0.36}}
          snout: {at: [0, 1.22, 0.4], mesh: {<<: *fur, size: 0.3, colour: e8c898}}
          eyes: {at: [0.15, 1.42, 0.39], mirror: true, mesh: {<<: *fur, size: 0.08, colour: 1c1a24}}

  south_west:
    extends: chameleon/props/wall
    at: [-6, 0, 7]
    turn: 180
    children:
      paper: {mesh: {size: [8, 4.5, 1], colour: c8e0d8, tiles: [0.5, 0.5], vary: 0.04}}
      splashback: {at: [0.9, 1.1, 0.005], mesh: {<<: *sheet, size: [6.2, 1.2, 1], colour: 4888b8, tiles: [0.3, 0.3], vary: 0.18}}
      counter: {extends: chameleon/props/block, at: [1.5, 0, 0.5], scale: [5, 1, 1], mesh: {colour: e8d8a8}}
      doors: {at: [-0.4, 0.12, 1.005], repeat: {count: 4, step: [1.25, 0, 0]}, mesh: {<<: *sheet, size: [1.05, 0.75, 1], colour: d88848}}
      worktop: {extends: chameleon/props/block, at: [1.5, 1, 0.53], scale: [5, 0.1, 1.06], mesh: {colour: 484450}}
      cupboards: {extends: chameleon/props/block, at: [1.5, 2.3, 0.35], scale: [5, 1, 0.7], mesh: {colour: d88848}}
      pots: {extends: chameleon/props/drum, at: [0.2, 1.1, 0.5], scale: [0.6, 0.45, 0.6], repeat: {count: 2, step: [2.2, 0, 0]}, mesh: {colour: c83c38}}
      icebox: {extends: chameleon/props/block, at: [-1.7, 0, 0.55], scale: [1.3, 2.5, 1.1], mesh: {colour: f4f4f0}}
      handle: {at: [-1.25, 1.1, 1.12], mesh: {size: [0.06, 0.7, 0.05], colour: 8c8c98}}
  kitchen:
    at: [-6, 0, 4]
    children:
      tiles: {at: [0, 0.004, 0], mesh: &tile {shape: floor, size: [8, 1, 6], colour: f0e8d8, tiles: [0.5, 0.5], gap: 0}}
      rows:
        at: [-3.5, 0.008, -2.5]
        repeat: {count: 3, step: [0, 0, 2]}
        children:
          even: {repeat: {count: 4, step: [2, 0, 0]}, mesh: {<<: *tile, size: 1, colour: 40404c}}
          odd: {at: [1, 0, 1], repeat: {count: 4, step: [2, 0, 0]}, mesh: {<<: *tile, size: 1, colour: 40404c}}
      table: {extends: chameleon/props/table, at: [0.5, 0, -1]}
      cloth: {at: [0.5, 1.125, -1], mesh: {<<: *tile, size: [2.8, 1, 0.8], colour: c83c38}}
      stools: {extends: chameleon/props/stool, at: [-0.3, 0, -2.3], repeat: {count: 2, step: [1.6, 0, 0]}}
      oranges: {extends: chameleon/props/crate, at: [-3.2, 0, 0.6], turn: 80}

  south_east:
    extends: chameleon/props/wall
    at: [6, 0, 7]
    turn: 180
    children:
      paper: {mesh: {size: [8, 4.5, 1], colour: 9078b0}}
      wainscot: {at: [0, 0, 0.005], mesh: {<<: *sheet, size: [8, 1.3, 1], colour: 6a4428, tiles: [0.4, 1.3], vary: 0.1}}
      picture: {extends: chameleon/props/picture, at: [1.5, 1.9, 0], children: {sky: {mesh: {colour: f08858}}, land: {mesh: {colour: 305888}}}}
      piano: {extends: chameleon/props/block, at: [-1.5, 0, 0.35], scale: [2.4, 1.7, 0.7], mesh: {colour: 2c2830}}
      keys: {at: [-1.5, 0.8, 0.9], solid: &keys {size: [2.4, 0.16, 0.4]}, mesh: {<<: *keys, colour: f4f0e4, tiles: [0.16, 0.4], gap: 0.015}}
  desk:
    at: [0, 0, -2.2]
    children:
      rug: {at: [0, 0.006, 1.5], mesh: {<<: *tile, size: [4.5, 1, 5.5], colour: a83848}}
      bands: {at: [0, 0.01, -0.7], repeat: {count: 5, step: [0, 0, 1.1]}, mesh: {<<: *tile, size: [4.5, 1, 0.4], colour: e8c890}}
      table: {extends: chameleon/props/table, at: [0, 0, -2.2]}
      globe: {extends: chameleon/props/drum, at: [0.8, 1.12, -2.2], scale: 0.6, mesh: {colour: 3a86c8, top: 5aa845, profile: [0.4, 0.9, 1, 0.9, 0.4]}}
      stool: {extends: chameleon/props/stool, at: [-0.3, 0, -0.9]}
  plants: {extends: chameleon/props/plant, at: [-2.7, 0, 6.1], repeat: {count: 2, step: [5.4, 0, 0]}}
  corner_plant: {extends: chameleon/props/plant, at: [9.1, 0, -1.3], scale: 1.2}
  parcels: {extends: chameleon/props/present, at: [2.6, 0, -5.9], scale: 0.7, repeat: {count: 2, step: [0.05, 0.7, 0]}, children: {box: {mesh: {colour: 38a090}}}}
  armchair:
    at: [4.6, 0, -2.6]
    turn: -35
    children:
      seat: {extends: chameleon/props/block, scale: [1.1, 0.6, 1.1], mesh: {colour: c86838}}
      back: {extends: chameleon/props/block, at: [0, 0, -0.7], scale: [1.7, 1.6, 0.3], mesh: {colour: b05830}}
      arms: {extends: chameleon/props/block, at: [-0.7, 0, 0], scale: [0.3, 0.9, 1.1], repeat: {count: 2, step: [1.4, 0, 0]}, mesh: {colour: b05830}}
  screen:
    at: [-3.2, 0, -0.6]
    turn: 70
    children:
      outer: {extends: chameleon/props/block, at: [-0.9, 0, 0], turn: 25, scale: [1, 2.3, 0.1], repeat: {count: 2, step: [1.8, 0, 0]}, mesh: {colour: e8a0a8}}
      inner: {extends: chameleon/props/block, turn: -25, scale: [1, 2.3, 0.1], mesh: {colour: 88c0b0}}
  luggage:
    at: [2.9, 0, 3.6]
    turn: 20
    children:
      trunk: {solid: &trunk {size: [1.6, 0.8, 0.9]}, mesh: {<<: *trunk, colour: 385888, tiles: [0.4, 0.4], gap: 0}}
      straps: {at: [0.45, 0, 0], mirror: true, mesh: {size: [0.14, 0.81, 0.92], colour: d8a838}}
      case: {extends: chameleon/props/block, at: [-0.1, 0.8, 0], turn: -18, scale: [1.1, 0.4, 0.7], mesh: {colour: a84838}}
  clock:
    at: [-2.9, 0, -6.7]
    children:
      case: {extends: chameleon/props/block, at: [0.55, 0, 0], scale: [0.7, 2.9, 0.6], mesh: {colour: 6a4428}}
      face: {at: [0.55, 2.45, 0.3], turn: [90, 0, 0], mesh: {shape: cylinder, size: [0.55, 0.01, 0.55], sides: 16, colour: fff4e0}}
      hands: {at: [0.55, 2.45, 0.315], turn: [0, 0, 50], mesh: {size: [0.03, 0.16, 0.01], colour: 2b2b33}, children: {long: {turn: [0, 0, -110], mesh: {size: [0.025, 0.23, 0.01], colour: 2b2b33}}}}
      pendulum: {at: [0.55, 0.6, 0.305], mesh: {<<: *sheet, size: [0.4, 1.4, 1], colour: 3c2818}, children: {bob: {at: [0, 0.35, 0], mesh: {shape: ball, size: [0.28, 0.28, 0.03], sides: 12, colour: d8a838}}}}
