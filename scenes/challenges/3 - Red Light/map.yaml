atmosphere: {zenith: 5070c8, horizon: ffd0a0, haze: 260, sunlight: ffd8a0, bearing: 160, elevation: 30}
children:
  Challenge Start: {at: [0, 0, 2]}
  field:
    at: [0, -4, 60.2]
    solid: {size: [10, 4, 120]}
    mesh: {size: [10, 4, 120], tiles: [2.5, 2], gap: 0, vary: 0.07, colour: 84603c, top: 78b848}
  hedges:
    at: [-5.3, -1, 60.2]
    repeat: {count: 2, step: [10.6, 0, 0]}
    solid: {size: [0.6, 8, 120]}
    mesh: {size: [0.7, 1.7, 120], tiles: [2, 2], gap: 0, vary: 0.12, colour: 2c6030, top: 58a040}
  end: {at: [0, 0, 120], solid: {size: [10, 8, 0.6]}}
  log:
    at: [0, 0, 22]
    repeat: {count: 4, step: [0, 0, 22]}
    solid: {size: [10, 0.65, 0.7]}
    mesh: {size: [10, 0.65, 0.7], tiles: [2, 1], vary: 0.1, colour: a87830, top: f0cc60}
  posts:
    at: [-5.3, 0, 10]
    repeat: {count: 7, step: [0, 0, 15]}
    children:
      post:
        repeat: {count: 2, step: [10.6, 0, 0]}
        mesh: {shape: cylinder, size: [0.2, 3.2, 0.2], sides: 5, colour: 4a2c1c}
  lamps:
    mover: {}
    children:
      row:
        at: [-5.3, 3.6, 10]
        repeat: {count: 7, step: [0, 0, 15]}
        children:
          lamp: {repeat: {count: 2, step: [10.6, 0, 0]}, mesh: {shape: ball, size: 1.1, colour: e8e0d0, glow: 0.9}}
  finish: {extends: last_one_out/parts/finish, at: [0, 0, 110]}
  perch: {at: [0, -4, 130], mesh: {shape: cylinder, size: [8, 5, 8], profile: [1.2, 0.9, 1], colour: 4a2c1c, top: 84502c}}
  owl:
    at: [0, 1.5, 130]
    scale: 1.1
    mover: {}
    children:
      body: {at: [0, 4, 0], mesh: {shape: ball, size: [9, 10, 8], sides: 10, colour: 6c4830, top: a07048}}
      belly: {at: [0, 3.4, 1.6], mesh: {shape: ball, size: [6.4, 7, 5.6], sides: 10, colour: e0c898}}
      head: {at: [0, 10, 0], mesh: {shape: ball, size: [8.6, 6.6, 7], sides: 10, colour: 84583c, top: a87850}}
      ears: {at: [2.8, 12, 0], turn: [0, 0, -20], mirror: true, mesh: {shape: cone, size: [2, 3, 2], sides: 5, colour: 6c4830}}
      eyes: {at: [1.8, 10.4, 2.8], mirror: true, mesh: {shape: ball, size: [3.3, 3.3, 1.6], sides: 10, colour: ffd040, glow: 1}}
      pupils: {at: [1.8, 10.4, 3.5], mirror: true, mesh: {shape: ball, size: [1.5, 1.7, 0.6], colour: 181018}}
      beak: {at: [0, 9.4, 3.6], turn: [160, 0, 0], mesh: {shape: cone, size: [1.2, 1.9, 1.2], sides: 4, colour: e88820}}
      wings: {at: [4.2, 4.2, -0.4], mirror: true, mesh: {shape: ball, size: [2, 8, 5], colour: 543824}}
