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
      arms:
        at: [5.3, 3, -0.56]
        mirror: true
        children:
          swords:
            turn: [0, 0, -42]
            repeat: {count: 2, turn: [0, 0, 84]}
            children:
              blade: {at: [0, -0.85, 0], mesh: {size: [0.17, 2.2, 0.05], profile: [1, 1, 1, 1, 1, 0.1], colour: d0d8e4}}
              guard: {at: [0, -0.92, 0], mesh: {size: [0.5, 0.09, 0.1], colour: f0bc3c}}
              grip: {at: [0, -1.3, 0], mesh: {size: [0.09, 0.4, 0.08], colour: 643c20}}
          shield: {at: [0, 0, -0.03], turn: [-90, 0, 0], mesh: {shape: cone, size: [1.15, 0.16, 1.15], sides: 12, colour: 8c2430, top: b42c34}}
          rim: {at: [0, 0, -0.06], mesh: {shape: ring, size: [1.25, 1.25, 0.1], sides: 12, colour: f0bc3c}}
          boss: {at: [0, 0, -0.16], mesh: {shape: ball, size: [0.3, 0.3, 0.2], colour: f0bc3c}}
  barrels: {extends: props/barrel, at: [6.7, 0, 5.7], repeat: {count: 3, step: [-0.1, 0, -1]}}
  crates: {extends: props/crate, at: [-6.6, 0, -5.6], turn: 8, repeat: {count: 2, step: [0.1, 0, 1.2]}}
  table: {extends: props/table, at: [-6.4, 0, 4.9], scale: 0.9}
  runner: {at: [0, 0.03, 0], mesh: {shape: floor, size: [3, 1, 12], tiles: [1, 1], gap: 0, vary: 0.04, colour: 8c3430}}
