# 16 m by 13 m, with its door on the +z side.
sanctuary: {size: [16, 6, 13]}
children:
  floor: {at: [0, 0.01, 0], mesh: {shape: floor, size: [15.4, 1, 12.6], tiles: [1.8, 0.45], gap: 0.018, vary: 0.1, colour: a07850}}
  ceiling:
    at: [0, 5.4, 0]
    solid: {size: [16, 4, 13]}
    mesh: {size: [15.8, 0.2, 12.8], tiles: [2, 1], gap: 0, vary: 0.06, colour: 8c5c38}
  joists: {at: [-6, 5.1, 0], repeat: {count: 5, step: [3, 0, 0]}, mesh: {size: [0.3, 0.32, 13.8], tiles: [1.5, 0.5], gap: 0, colour: 58341e}}
  back:
    at: [0, 0, -6.25]
    turn: 180
    solid: {size: [16, 5.4, 0.5]}
    mesh: &plaster {size: [16, 5.4, 0.5], tiles: [1, 0.9], gap: 0, colour: ecd4a4, top: fff0d0}
    children:
      footing: {mesh: &footing {size: [16.2, 1, 0.7], tiles: [0.9, 0.5], vary: 0.13, colour: 9c948c}}
      rails: {at: [0, 3.5, 0], repeat: {count: 2, step: [0, 1.65, 0]}, mesh: &timber {size: [16, 0.26, 0.62], colour: 5c361e}}
      posts: {at: [-5.4, 1, 0], repeat: {count: 4, step: [3.6, 0, 0]}, mesh: &post {size: [0.28, 4.3, 0.66], colour: 643c20}}
  sides:
    at: [7.75, 0, 0]
    turn: 90
    repeat: {count: 2, turn: 180}
    solid: {size: [13, 5.4, 0.5]}
    mesh: {<<: *plaster, size: [12.9, 5.4, 0.5]}
    children:
      footing: {mesh: {<<: *footing, size: [13.1, 0.98, 0.7]}}
      rails: {at: [0, 3.5, 0], repeat: {count: 2, step: [0, 1.65, 0]}, mesh: {<<: *timber, size: [13, 0.26, 0.62]}}
      posts: {at: [2, 1, 0], mirror: true, mesh: *post}
      corners: {at: [6.27, 0, 0.02], mirror: true, mesh: {size: [0.78, 5.4, 0.78], colour: 58341e, top: 6c4224}}
      braces: {at: [2.2, 3.65, 0], turn: [0, 0, -66], mirror: true, mesh: {size: [0.2, 4, 0.58], colour: 643c20}}
      windows: {extends: props/window, at: [4, 1.7, 0], mirror: true}
      gable: {at: [0, 5.4, 0], mesh: {shape: gable, size: [13, 4.9, 0.5], colour: f4e0b4}}
      king_post: {at: [0, 5.4, 0], mesh: {<<: *post, size: [0.3, 4.6, 0.62]}}
      collar: {at: [0, 7.4, 0], mesh: {<<: *timber, size: [7.4, 0.26, 0.6]}}
      attic: {at: [1.4, 5.9, 0], mirror: true, mesh: {size: [0.9, 1.1, 0.56], colour: ffb848, top: fff0b8, glow: 1}}
  front:
    at: [-4.9, 0, 6.25]
    repeat: {count: 2, step: [9.8, 0, 0]}
    solid: {size: [6.2, 5.4, 0.5]}
    mesh: {<<: *plaster, size: [6.2, 5.4, 0.5]}
    children:
      footing: {mesh: {<<: *footing, size: [6.24, 1, 0.7]}}
      window: {extends: props/window, at: [0, 1.7, 0]}
      posts: {at: [1.55, 1, 0], mirror: true, mesh: *post}
      braces: {at: [1.5, 3.7, 0], turn: [0, 0, 45], mirror: true, mesh: {size: [0.2, 2.1, 0.58], colour: 643c20}}
      rail: {at: [0, 3.5, 0], mesh: {<<: *timber, size: [6.2, 0.26, 0.62]}}
  doorway:
    at: [0, 0, 6.25]
    children:
      lintel: {at: [0, 3.8, 0], solid: {size: [3.6, 1.6, 0.5]}, mesh: {<<: *plaster, size: [3.6, 1.6, 0.5]}}
      beam: {at: [0, 3.66, 0], mesh: {<<: *timber, size: [4.4, 0.36, 0.8]}}
      plate: {at: [0, 5.15, 0], mesh: *timber}
      jambs: {at: [1.92, 0, 0], mirror: true, mesh: {<<: *post, size: [0.36, 5.2, 0.8]}}
      lanterns: {extends: props/lantern, at: [2.6, 2.6, 0.6], mirror: true}
      step: {at: [0, 0, 1], mesh: {size: [4.4, 0.025, 2], tiles: [1.1, 0.65], vary: 0.12, colour: b0a89c}}
  roof:
    at: [0, 10.4, 0]
    repeat: {count: 2, turn: 180}
    children:
      slope:
        turn: [36.5, 0, 0]
        children:
          boards: {at: [0, -0.2, 4.6], mesh: {size: [17.4, 0.15, 9.3], colour: 58341e}}
          shingles: {at: [0, 0, 0.45], turn: [-7, 0, 0], repeat: {count: 12, step: [0, 0, 0.78]}, mesh: {size: [17.6, 0.1, 0.9], tiles: [0.8, 0.9], gap: 0.03, vary: 0.12, colour: c44c30}}
          verges: {at: [8.8, -0.25, 4.7], mirror: true, mesh: {size: [0.24, 0.5, 9.6], colour: 6c4224}}
  ridge: {at: [0, 10.3, 0], mesh: {size: [18, 0.34, 0.5], colour: 8c3424}}
  dormer:
    at: [0, 5.4, 4.6]
    mesh: {shape: gable, size: [6, 3.2, 5.2], colour: f8e4b8}
    children:
      roof: {at: [0, 3.3, 0], turn: [0, 0, -46], mirror: true, children: {
        shingles: {at: [0.4, 0, 0.2], turn: [-7, 90, 0], repeat: {count: 6, step: [0.78, 0, 0]}, mesh: {size: [5.6, 0.1, 0.9], tiles: [0.8, 0.9], gap: 0.03, vary: 0.12, colour: c44c30}},
        verge: {at: [2.3, -0.22, 3], mesh: {size: [4.9, 0.42, 0.22], colour: 6c4224}}}}
      sill: {at: [0, -0.1, 2.6], mesh: {<<: *timber, size: [6.2, 0.28, 0.2]}}
      shield: {at: [0, 1.25, 2.6], turn: [90, 0, 0], mesh: {shape: cylinder, size: [1.6, 0.1, 1.6], sides: 12, colour: 2c4c58}}
      rim: {at: [0, 1.25, 2.7], mesh: {shape: ring, size: [1.75, 1.75, 0.14], sides: 12, colour: f0bc3c}}
      emblem: {at: [0, 0.72, 2.74], mesh: {shape: cylinder, size: [0.75, 1.15, 0.1], profile: [0.45, 1, 0.8, 0.35, 0], sides: 6, colour: ff6c20, top: ffe070, glow: 1}}
  hearth:
    at: [0, 0, -5.5]
    solid: {size: [4, 5.4, 1.1]}
    children:
      piers: {at: [1.55, 0, 0], mirror: true, mesh: {<<: *footing, size: [0.9, 2, 1.2], tiles: [0.6, 0.4]}}
      soot: {at: [0, 0, -0.36], mesh: {shape: panel, size: [2.4, 2, 1], colour: a83c10, top: 200c08, glow: 1}}
      mantel: {at: [0, 2, 0.05], mesh: {<<: *timber, size: [4.4, 0.3, 1.4]}}
      breast: {at: [0, 2.3, -0.1], mesh: {<<: *footing, size: [3.4, 3.1, 0.9], tiles: [0.7, 0.42]}}
      stack: {at: [0, 5.4, -0.2], mesh: {<<: *footing, size: [1.7, 6.4, 1.4]}}
      cap:
        at: [0, 11.8, -0.2]
        mesh: {size: [2, 0.3, 1.7], colour: 6c6468}
        emitters:
          smoke: {sprite: puff, colour: e8e4e090, count: 9, size: 1.3, grow: 3, life: 7, spread: 0.2, speed: 0.2, rise: 1.1, spin: 12, shine: 0}
      logs: {at: [0, 0.1, 0.1], turn: [0, 20, 0], repeat: {count: 2, turn: -40}, mesh: {size: [1.5, 0.22, 0.22], colour: 301810, top: c04818, glow: 0.7}}
      fire: {extends: props/fire, at: [0, 0.25, 0.25], light: {reach: 11, strength: 1.5}}
      trophy: {at: [0, 3.6, 0.42], turn: [0, 0, 180], mesh: {shape: ring, size: [1.7, 1.9, 0.13], arc: 190, colour: f4ead0}}
      plaque: {at: [0, 2.85, 0.38], mesh: {shape: ball, size: [0.6, 0.8, 0.24], sides: 6, colour: 8c2c2c}}
  banners: {extends: props/banner, at: [3.6, 4.8, -5.95], scale: 0.9, mirror: true}
  rug:
    at: [0, 0.03, -1]
    mesh: {shape: cylinder, size: [5, 0.012, 5], sides: 16, colour: 9c2c30}
    children:
      band: {at: [0, 0.005, 0], turn: [90, 0, 0], scale: [1, 1, 0.1], mesh: {shape: ring, size: [4.4, 4.4, 0.22], sides: 16, colour: e0a838}}
      star: {repeat: {count: 2, turn: 45}, mesh: {size: [1.6, 0.02, 1.6], colour: d08830}}
  chandelier:
    at: [0, 4.5, 1]
    light: {colour: ffc890, reach: 13, strength: 0.9}
    children:
      wheel: {turn: [90, 0, 0], mesh: {shape: ring, size: [2, 2, 0.12], sides: 10, veil: true, colour: 4a2c1c}}
      chains: {at: [0.92, 0, 0], turn: [0, 0, 46], repeat: {count: 3, turn: 120}, mesh: {size: [0.04, 1.3, 0.04], veil: true, colour: 302c34}}
      candles:
        at: [0, 0.05, 0.94]
        repeat: {count: 6, turn: 60}
        mesh: {size: [0.09, 0.22, 0.09], veil: true, colour: fff0c8, glow: 0.8}
        emitters:
          flame: {sprite: orb, colour: ffb040, size: 0.3, life: 0.3, offset: [0, 0.3, 0]}
  bar:
    at: [-5.3, 0, -1.5]
    turn: 90
    solid: {size: [6, 1.1, 0.9]}
    mesh: {size: [6, 1, 0.8], tiles: [0.4, 1], gap: 0.03, vary: 0.1, colour: 7c4826}
    children:
      top: {at: [0, 1, 0], mesh: {size: [6.3, 0.12, 1.1], colour: c08848}}
      mugs: {at: [-2, 1.12, 0.1], repeat: {count: 4, step: [1.2, 0, 0.04]}, mesh: {shape: cylinder, size: [0.18, 0.24, 0.18], sides: 6, colour: c88830, top: fff4dc, reach: near}}
      lantern: {extends: props/lantern, at: [2.6, 1.12, 0], light: {reach: 6}}
      stools: {at: [-2.1, 0, 0.95], repeat: {count: 4, step: [1.4, 0, 0]}, mesh: {shape: cylinder, size: [0.48, 0.6, 0.48], profile: [0.8, 0.4, 0.4, 1], sides: 7, colour: 5c3824, top: b03c34}}
      shelves:
        at: [-1.5, 1.6, -2]
        repeat: {count: 2, step: [0, 0.8, 0]}
        mesh: {size: [3.6, 0.08, 0.45], colour: 74421f}
        children:
          bottles: {at: [-1.5, 0.08, 0], repeat: {count: 8, step: [0.43, 0, 0]}, mesh: {shape: cylinder, size: [0.2, 0.46, 0.2], profile: [1, 1, 0.4, 0.35], sides: 5, vary: 0.7, glow: 0.3, colour: 6c9c64, reach: near}}
  kegs: {extends: props/barrel, at: [-6.8, 0, 4.2], repeat: {count: 2, step: [0.5, 0, 0.95]}}
  table: {extends: props/table, at: [-4.4, 0, 4.1]}
  table_light: {at: [5.2, 2.2, 0], light: {colour: ffb870, reach: 7, strength: 0.6}}
  keeper: {extends: props/keeper, at: [-6.4, 0.25, -1.2], turn: 80, scale: 1.15}
  guest: {extends: props/guest, at: [-4.98, 0, 5.1], turn: 150}
  cat: {extends: props/cat, at: [1.5, 0.02, -4.2], turn: -25, scale: 1.2}
  ferns: {extends: props/fern, at: [2.75, 0, 5.45], mirror: true}
  bunting: {extends: props/bunting, at: [4.75, 3.75, 5.85], mirror: true}
  eaves_bunting: {extends: props/bunting, at: [4.9, 4.4, 6.7], mirror: true}
  runner:
    at: [0, 0.04, 3.7]
    mesh: {shape: floor, size: [2.2, 1, 4], tiles: [1.1, 0.5], gap: 0, vary: 0.05, colour: 2c6c64}
    children:
      borders: {at: [0.9, 0.005, 0], mirror: true, mesh: {shape: floor, size: [0.12, 1, 4], tiles: [1, 1], gap: 0, colour: e0a838}}
      lozenges: {at: [0, 0.005, -1.2], turn: 45, repeat: {count: 3, step: [0, 0, 1.2]}, mesh: {shape: floor, size: [0.55, 1, 0.55], colour: e8d8a8}}
  daylight:
    at: [0, 1.8, 5.4]
    light: {colour: fff0d8, reach: 6, strength: 0.35}
    emitters:
      dust: {sprite: orb, colour: ffe8b0a0, count: 12, size: 0.07, life: 7, spread: 2.4, rise: 0.06, orbit: 8}
  firewood:
    at: [-3.6, 0.17, -5.9]
    repeat: {count: 2, step: [0.17, 0.29, 0]}
    children:
      logs: {turn: [90, 0, 0], repeat: {count: 3, step: [0.35, 0, 0]}, mesh: {shape: cylinder, size: [0.34, 0.8, 0.34], sides: 6, vary: 0.15, colour: 4c2c18, top: b07c44}}
  ivy:
    at: [7.7, 0.5, 6.5]
    mirror: true
    repeat: {count: 6, step: [0, 0.75, 0]}
    children:
      leaves: {scatter: {count: 3, outer: 0.45, scale: [0.6, 1.1], seed: 3}, at: [0, 0, 0.25], mesh: {shape: ball, size: [0.7, 0.8, 0.6], sides: 5, rough: 0.35, vary: 0.25, colour: 2c6c30, top: 78b440}}
