# The Market Hall: 24 m by 18 m under a glass roof, with a gallery along the north wall.
extends: chameleon/indoors
atmosphere: {sunlight: d0c0a0, skylight: d8dce4, bounce: d8d0c8, bearing: -30}
children:
  arrival: {at: [0, 0, 4], turn: 180, arrival: {}}
  anyone: {at: [0, 0, 0], turn: 180, spawn_area: {size: [12, 0.2, 7]}}
  hunters: {at: [0, 0, 8], turn: 180, spawn_area: {role: hunter, size: [3, 0.2, 1]}}

  floor: {at: [0, -0.02, 0], mesh: {shape: floor, size: [24, 1, 18], colour: c0a888, tiles: [0.6, 0.45], gap: 0.025, vary: 0.1}}
  roof: {at: [0, 6, 0], solid: {size: [26, 1, 20]}, mesh: {size: [24, 0.2, 18], colour: b8e0fc, tiles: [1.5, 1.5], gap: 0.06, vary: 0.03, glow: 0.3, reach: horizon}}
  girders: {extends: chameleon/props/block, at: [-9, 5.6, 0], scale: [0.35, 0.4, 18], repeat: {count: 4, step: [6, 0, 0]}, mesh: {colour: 386858, tiles: [0.1, 0.1]}}
  ends: {at: [0, 0, 9.5], repeat: {count: 2, turn: 180}, solid: {size: [26, 7, 1]}}
  sides: {at: [12.5, 0, 0], repeat: {count: 2, turn: 180}, solid: {size: [1, 7, 20]}}

  north:
    extends: chameleon/props/wall
    at: [0, 0, -9]
    children:
      paper: {mesh: {size: [24, 6, 1], colour: e8c078}}
      tiles: {at: [0, 0, 0.005], mesh: &sheet {shape: panel, size: [24, 1.5, 1], colour: 3880a0, tiles: [0.5, 0.5], gap: 0, vary: 0.16, reach: horizon}}
      gallery: {at: [0, 2.9, 1.25], solid: &deck {size: [24, 0.25, 2.5]}, mesh: {<<: *deck, colour: 98683c, tiles: [0.5, 0.5], gap: 0, vary: 0.06}}
      columns: {extends: chameleon/props/drum, at: [-9, 0, 2.2], scale: [0.55, 2.9, 0.55], repeat: {count: 4, step: [6, 0, 0]}, mesh: {colour: 386858}}
      banners: {extends: chameleon/props/block, at: [-6, 3.15, 2.45], scale: [3, 0.8, 0.1], repeat: {count: 3, step: [6, 0, 0]}, mesh: {colour: c84058, vary: 0.12}}
      pictures: {extends: chameleon/props/picture, at: [-6, 3.9, 0], repeat: {count: 2, step: [12, 0, 0]}}
      window: {extends: chameleon/props/window, at: [0, 4, 0], scale: [1, 0.85, 1]}
      books: {extends: chameleon/props/bookcase, at: [-5.8, 0, 0], scale: [1, 0.88, 1]}
      barrels: {extends: chameleon/props/drum, at: [4.5, 0, 0.7], scale: [1.1, 1.3, 1.1], repeat: {count: 3, step: [1.7, 0, 0]}, mesh: {colour: 8a5a36, profile: [0.85, 1, 1, 0.85], smooth: false, vary: 0.1}}
      lamps: {at: [-6, 2, 2], repeat: {count: 3, step: [6, 0, 0]}, light: {colour: ffe4c0, reach: 6, strength: 0.2}}
      parcels: {extends: chameleon/props/present, at: [-10.5, 3.15, 0.9], turn: 15, repeat: {count: 2, step: [13.5, 0, 0]}}
  stairs: {extends: chameleon/props/block, at: [11.2, 0, -0.75], scale: [1.6, 0.242, 0.5], repeat: {count: 12, step: [0, 0.242, -0.5]}, mesh: {colour: 98683c, tiles: null, vary: 0.1}}

  west:
    extends: chameleon/props/wall
    at: [-12, 0, 0]
    turn: 90
    children:
      paper: {mesh: {size: [18, 6, 1], colour: d8d0c0, tiles: [0.9, 0.45], gap: 0.02, vary: 0.06}}
      red: {extends: chameleon/props/carpet, at: [-5.5, 0.4, 0.02], repeat: {count: 2, step: [8.4, 1.2, 0]}}
      green: {extends: chameleon/props/carpet, at: [-2.7, 1.4, 0.02], children: {ground: {mesh: {colour: 307858}}, diamond: {mesh: {colour: e88838}}}}
      blue: {extends: chameleon/props/carpet, at: [0.1, 0.4, 0.02], children: {ground: {mesh: {colour: 3858a8}}, diamond: {mesh: {colour: c84878}}}}
      rolls: {extends: chameleon/props/drum, at: [-8.4, 0, 0.5], scale: [0.5, 2.2, 0.5], repeat: {count: 3, step: [0.52, 0, 0]}, mesh: {colour: b04868, vary: 0.6}}
      pile: {extends: chameleon/props/block, at: [-2, 0, 2.4], scale: [2.6, 0.22, 1.8], repeat: {count: 3, step: [0.06, 0.22, 0]}, mesh: {colour: c87848, vary: 0.3}}
  east:
    extends: chameleon/props/wall
    at: [12, 0, 0]
    turn: -90
    children:
      paper: {mesh: {size: [18, 6, 1], colour: a85040, tiles: [0.7, 0.3], gap: 0.025, vary: 0.1}}
      hedge: {at: [5, 0, 0.25], solid: &hedge {size: [6, 3.4, 0.5]}, mesh: {<<: *hedge, colour: 3c8440, tiles: [0.25, 0.25], gap: 0, vary: 0.16}}
      plants: {extends: chameleon/props/plant, at: [2.6, 0, 1.7], repeat: {count: 3, step: [2.2, 0, 0.2]}}
      posters: {at: [-3.5, 3.7, 0.03], repeat: {count: 3, step: [1.7, 0, 0]}, mesh: {<<: *sheet, size: [1.3, 1.7, 1], colour: f0d060, tiles: [1.3, 0.57], vary: 0.5}}
  south:
    extends: chameleon/props/wall
    at: [0, 0, 9]
    turn: 180
    children:
      paper: {mesh: {size: [24, 6, 1], colour: f0e4d0}}
      bands: {at: [0, 0, 0.005], repeat: {count: 6, step: [0, 1, 0]}, mesh: {<<: *sheet, size: [24, 0.5, 1], colour: d87868, vary: 0}}
      gate: {at: [0, 0, 0.02], mesh: {<<: *sheet, size: [4, 4, 1], colour: 386858, tiles: [0.5, 4], vary: 0.08}}
      crates: {extends: chameleon/props/block, at: [5, 0, 0.7], scale: 1.3, repeat: {count: 3, step: [1.9, 0, 0]}, mesh: {colour: c8985c, tiles: [1, 0.25], gap: 0.015, vary: 0.08}}
      top_crate: {extends: chameleon/props/present, at: [5.9, 1.3, 0.7], turn: 10, scale: [1.2, 0.9, 1], children: {box: {mesh: {colour: d9483b}}}}
      sacks: {extends: chameleon/props/drum, at: [-7.5, 0, 0.7], scale: [0.85, 0.9, 0.85], repeat: {count: 3, step: [1.35, 0, 0]}, mesh: {colour: d8c098, profile: [0.9, 1, 0.95, 0.6], vary: 0.1}}

  fountain:
    at: [0, 0, -0.5]
    children:
      basin: {extends: chameleon/props/drum, scale: [3.6, 0.5, 3.6], mesh: {colour: 98a0b0}}
      water: {at: [0, 0.5, 0], mesh: {shape: cylinder, size: [3.1, 0.006, 3.1], sides: 14, colour: 48a8d8}}
      stem: {extends: chameleon/props/drum, at: [0, 0.5, 0], scale: [0.7, 1.4, 0.7], mesh: {colour: 98a0b0}}
      bowl: {extends: chameleon/props/drum, at: [0, 1.9, 0], scale: [2, 0.3, 2], mesh: {colour: 98a0b0, top: 48a8d8}}
  blue_stall: {extends: chameleon/props/stall, at: [-6, 0, -3.2]}
  red_stall:
    extends: chameleon/props/stall
    at: [6, 0, -3.2]
    children:
      counter: {mesh: {colour: d9483b}}
      cloth: {mesh: {colour: d9483b}}
      left: {children: {rows: {children: {fruit: {mesh: {colour: f2d43d}}}}}}
      right: {children: {rows: {children: {fruit: {mesh: {colour: 8c50b8}}}}}}
  green_stall:
    extends: chameleon/props/stall
    at: [-5.5, 0, 4]
    turn: 180
    children:
      counter: {mesh: {colour: 48985c}}
      cloth: {mesh: {colour: 48985c}}
      left: {children: {rows: {children: {fruit: {mesh: {colour: d83838}}}}}}
  cafe:
    at: [5.5, 0, 3.5]
    children:
      rug: {at: [0, 0.006, 0], mesh: {shape: floor, size: [5.5, 1, 4], colour: 684890, tiles: [0.5, 0.5], gap: 0, vary: 0.1}}
      table: {extends: chameleon/props/table, children: {top: {mesh: {colour: f0e4c8}}}}
      stools: {extends: chameleon/props/stool, at: [0.9, 0, 1.3], repeat: {count: 2, turn: 180}}
      cake: {extends: chameleon/props/drum, at: [-0.6, 1.12, 0], scale: [0.7, 0.4, 0.7], mesh: {colour: f090b0}}
      cheeses: {extends: chameleon/props/drum, at: [0.7, 1.12, 0], scale: [0.7, 0.22, 0.7], repeat: {count: 2, step: [0.08, 0.22, 0]}, mesh: {colour: f2c83d, vary: 0.1}}
  melons: {extends: chameleon/props/crate, at: [-2.9, 0, -5.2], turn: 20, children: {rows: {children: {fruit: {mesh: {colour: 388848}}}}}}
