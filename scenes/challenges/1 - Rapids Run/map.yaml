children:
  jetty: {extends: last_one_out/parts/deck, at: [0, -1, 4.2], solid: {size: [10, 1, 8]}, mesh: {size: [10, 1, 8]}}
  raft: {extends: last_one_out/parts/deck, at: [0, -1, 11.6], mover: {}, repeat: {count: 3, step: [0, 0, 5.4]}, solid: {size: [4.4, 1, 3.6]}, mesh: {size: [4.4, 1, 3.6], colour: c87820, top: ffc848}}
  island: {extends: last_one_out/parts/deck, at: [0, -1, 28.6], repeat: {count: 2, step: [0, 0, 21]}, solid: {size: [9, 1, 5]}, mesh: {size: [9, 1, 5], top: 8cc860}}
  bridge: {extends: last_one_out/parts/deck, at: [0, -1, 39.1], solid: {size: [3.6, 1, 16]}, mesh: {size: [3.6, 1, 16]}}
  ram:
    at: [-3.6, 0.05, 34.5]
    repeat: {count: 3, step: [0, 0, 4.6]}
    mover: {}
    solid: {size: [3, 2.2, 2.2]}
    mesh: {size: [3, 2.2, 2.2], colour: b42c34, top: f0604c}
    children:
      pad: {at: [1.45, 0.2, 0], mesh: {size: [0.3, 1.8, 1.8], colour: fff0d0}}
      shaft: {at: [-4.5, 0.8, 0], mesh: {size: [6, 0.6, 0.6], colour: 5c361e}}
  ram_house: {at: [-8.6, -4, 39.1], mesh: {size: [6, 7, 14], tiles: [1.5, 0.8], vary: 0.1, colour: 948c84, top: d8c8a8}, children: {
    roof: {at: [0, 7, 0], turn: 0, mesh: {shape: gable, size: [7, 2.2, 15], colour: b43830, top: f06c48}}}}
  wheel:
    at: [0, -1, 57.2]
    repeat: {count: 2, step: [0, 0, 8.6]}
    mover: {}
    solid: {shape: cylinder, size: [7.4, 1, 7.4]}
    mesh: {shape: cylinder, size: [7.4, 1, 7.4], colour: 6848a8, top: a888f0}
    children:
      spokes: {at: [0, 1, 0], mesh: {size: [6.6, 0.02, 0.7], colour: fff0d0}}
      hurdle: {at: [0, 1, 0], solid: {size: [0.4, 0.7, 6]}, mesh: {size: [0.4, 0.7, 6], colour: d9902a, top: ffe070}}
      axle: {at: [0, -3, 0], mesh: {shape: cylinder, size: [1.2, 3, 1.2], colour: 3c2c24}}
  landing: {extends: last_one_out/parts/deck, at: [0, -1, 73.4], solid: {size: [7, 1, 4.4]}, mesh: {size: [7, 1, 4.4], top: 8cc860}}
  buoy:
    at: [0, -4.6, 79]
    repeat: {count: 3, step: [0, 0, 4.8]}
    mover: {}
    solid: {size: [3, 4.6, 3]}
    mesh: {size: [3, 4.6, 3], colour: 205888, top: ff9cb8}
  goal: {extends: last_one_out/parts/deck, at: [0, -1, 97], solid: {size: [10, 1, 10]}, mesh: {size: [10, 1, 10]}}
  checkpoints:
    children:
      jetty: {children: {checkpoint: {at: [0, 0, 3]}}}
      islands: {children: {checkpoint: {at: [0, 0, 28], repeat: {count: 2, step: [0, 0, 21]}}}}
      landing: {children: {checkpoint: {at: [0, 0, 72.6]}}}
  flags: {extends: last_one_out/parts/flag, at: [3.2, 0, 28], repeat: {count: 3, step: [0, 0, 22.4]}, children: {cloth: {mesh: {colour: 58c048}}}}
  finish: {extends: last_one_out/parts/finish, at: [0, 0, 95]}
  piles: {extends: last_one_out/parts/pile, at: [3, -4.1, 6], repeat: {count: 5, step: [0, 0, 22.6]}, mirror: true}
