atmosphere: {zenith: 182860, horizon: 6868a8, haze: 200, sunlight: b8c4ff, skylight: 8890d0, bearing: 150}
lawn: {colour: 182c58, mottle: 284478}
children:
  Challenge Start: {at: [0, 0, 5.5]}
  jetty: {extends: last_one_out/parts/deck, at: [0, -1, 4.2], solid: {size: [13, 1, 8]}, mesh: {size: [13, 1, 8]}}
  checkpoint: {at: [0, 0, 5.5]}
  barrier:
    at: [0, 0, 7.2]
    mover: {}
    solid: {size: [40, 9, 0.3]}
    mesh: {size: [13, 0.35, 0.2], colour: d02828, top: ff8060, glow: 0.5}
  rows:
    at: [-5.2, -0.6, 9.5]
    repeat: {count: 10, step: [0, 0, 2.6]}
    children:
      slab:
        repeat: {count: 5, step: [2.6, 0, 0]}
        mover: {}
        solid: {size: [2.6, 0.6, 2.6]}
        mesh: {size: [2.3, 0.6, 2.05], colour: 101020, top: 8888b0, glow: 0.45}  # wide joints, so that rows can be counted from afar
  goal: {extends: last_one_out/parts/deck, at: [0, -1, 38.2], solid: {size: [13, 1, 8]}, mesh: {size: [13, 1, 8]}}
  finish: {extends: last_one_out/parts/finish, at: [0, 0, 35]}
  pillars:
    at: [0, -4, 9]
    repeat: {count: 4, step: [0, 0, 8.5]}
    children:
      pillar:
        at: [8.5, 0, 0]
        mirror: true
        mesh: {shape: cylinder, size: [1.3, 6, 1.3], colour: 383858, top: 9898b8}
        children: {fire: {extends: props/fire, at: [0, 6.1, 0]}}
  piles: {extends: last_one_out/parts/pile, at: [5.5, -4.1, 6], repeat: {count: 2, step: [0, 0, 32]}, mirror: true}
