# The studio: 12 m by 10 m, with something of everything to practise on.
extends: chameleon/indoors
children:
  arrival: {at: [0, 0, 0], turn: 180, arrival: {}, spawn_area: {shape: cylinder, size: [4, 0.2, 4]}}
  floor: {mesh: {shape: floor, size: [12, 1, 10], colour: d0a870, tiles: [0.5, 0.5], gap: 0, vary: 0.05}}
  puddle: {at: [0, 0.002, 0], mesh: {shape: cylinder, size: [3.4, 0.004, 3.4], sides: 28, colour: 48a8a0}}
  splashes:
    children:
      pink: {at: [0, 0.004, 0], scatter: &spilt {count: 3, inner: 2.2, outer: 4, scale: [0.5, 1.3], seed: 3}, mesh: &splash {shape: cylinder, size: [0.6, 0.002, 0.6], sides: 12, colour: c86888}}
      blue: {at: [0, 0.007, 0], scatter: {<<: *spilt, seed: 4}, mesh: {<<: *splash, colour: 3a78b8}}
      green: {at: [0, 0.01, 0], scatter: {<<: *spilt, seed: 5}, mesh: {<<: *splash, colour: 58a868}}
  roof: {at: [0, 4, 0], solid: {size: [13, 1, 11]}, mesh: {size: [12, 0.2, 10], colour: f0e8d8, tiles: [1, 1], gap: 0, reach: horizon}}
  lamps: {extends: chameleon/props/lamp, at: [-3, 4, 0], repeat: {count: 2, step: [6, 0, 0]}}
  ends: {at: [0, 0, 5.5], repeat: {count: 2, turn: 180}, solid: {size: [14, 5, 1]}}
  sides: {at: [6.5, 0, 0], repeat: {count: 2, turn: 180}, solid: {size: [1, 5, 12]}}
  north:
    extends: chameleon/props/wall
    at: [0, 0, -5]
    children:
      paper: {mesh: {size: [12, 4, 1]}}
      red: {at: [-4.5, 0, 0.005], mesh: &sheet {shape: panel, size: [3, 4, 1], colour: d9584b, tiles: [0.5, 0.5], gap: 0, reach: horizon}}
      yellow: {at: [-1.5, 0, 0.005], mesh: {<<: *sheet, colour: f0c848}}
      green: {at: [1.5, 0, 0.005], mesh: {<<: *sheet, colour: 58a868}}
      stripes: {at: [3.15, 0, 0.005], repeat: {count: 5, step: [0.6, 0, 0]}, mesh: {<<: *sheet, size: [0.3, 4, 1], colour: 3a78b8}}
  south:
    extends: chameleon/props/wall
    at: [0, 0, 5]
    turn: 180
    children:
      paper: {mesh: {size: [12, 4, 1], colour: a8c8d8}}
      window: {extends: chameleon/props/window, at: [-2.5, 1.2, 0]}
      picture: {extends: chameleon/props/picture, at: [2.5, 1.2, 0]}
  east:
    extends: chameleon/props/wall
    at: [6, 0, 0]
    turn: -90
    children:
      paper: {mesh: {size: [10, 4, 1], colour: b8604c, tiles: [0.6, 0.25], gap: 0.025, vary: 0.1}}
      steps: {extends: chameleon/props/block, at: [-3, 0, 0.6], scale: [1.2, 1, 1.2], repeat: {count: 2, step: [1.2, 1, 0]}, mesh: {colour: 8c70c0}}
      pillar: {extends: chameleon/props/block, at: [-1.8, 0, 0.6], scale: [1.2, 1, 1.2], mesh: {colour: f29a2e}}
      slide: {at: [2, 0, 0.7], turn: 180, solid: {shape: ramp, size: [1.6, 2, 1.4]}}
      slope: {at: [2, 0, 0], mesh: {shape: gable, size: [2.8, 2, 1.6], colour: 48a8a0}, turn: 90}
  west:
    extends: chameleon/props/wall
    at: [-6, 0, 0]
    turn: 90
    children:
      paper: {mesh: {size: [10, 4, 1], colour: e8d8b8}}
      books: {extends: chameleon/props/bookcase, at: [-2, 0, 0]}
      carpet: {extends: chameleon/props/carpet, at: [2, 0.4, 0]}
  table: {extends: chameleon/props/table, at: [2.5, 0, 3.2]}
  plant: {extends: chameleon/props/plant, at: [-4.6, 0, 3.9]}
