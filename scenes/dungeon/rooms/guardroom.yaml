# Warm stone, red banners, stores and spears.
extends: dungeon/rooms/room
children:
  walls:
    children:
      banner: {extends: props/banner, at: [0, 6.2, 0.66]}
      rack:
        at: [-2.6, 0, 0.3]
        children:
          rail: {at: [0, 1.3, 0], mesh: {size: [2.2, 0.12, 0.2], colour: 643c20}}
          spears:
            at: [-0.8, 0, 0.3]
            turn: [-9, 0, 0]
            repeat: {count: 5, step: [0.4, 0, 0]}
            mesh: {size: [0.06, 2.1, 0.06], colour: 9c6c40}
            children:
              head: {at: [0, 2.1, 0], mesh: {shape: cone, size: [0.18, 0.4, 0.06], sides: 4, colour: d0d8e4}}
  partition:
    children:
      shields: {at: [5.3, 3, -0.52], turn: [-90, 0, 0], mirror: true, mesh: {shape: cone, size: [1.3, 0.25, 1.5], sides: 6, colour: b42c34, top: f0bc3c}}
  barrels: {extends: props/barrel, at: [6.7, 0, 5.7], repeat: {count: 3, step: [-0.1, 0, -1]}}
  crates: {extends: props/crate, at: [-6.6, 0, -5.6], turn: 8, repeat: {count: 2, step: [0.1, 0, 1.2]}}
  table: {extends: props/table, at: [-6.4, 0, 4.9], scale: 0.9}
  runner: {at: [0, 0.03, 0], mesh: {shape: floor, size: [3, 1, 12], tiles: [1, 1], gap: 0, vary: 0.04, colour: 8c3430}}
