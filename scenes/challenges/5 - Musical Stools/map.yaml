atmosphere: {zenith: 7058c8, horizon: ffc8d8, haze: 200, sunlight: ffe8d0, bearing: 150}
lawn: {colour: 3870b8, mottle: 6098d8}
children:
  Challenge Start: {at: [0, 0, 22]}
  fair:
    at: [0, 0, 22]
    children:
      carousel:
        at: [0, -1, 0]
        mover: {}
        solid: {shape: cylinder, size: [13, 1, 13]}
        mesh: {shape: cylinder, size: [13, 1, 13], colour: b02858, top: fff0e0}
        children:
          rays: {at: [0, 1, 5.9], turn: [-90, 0, 0], repeat: {count: 8, turn: 45}, mesh: {size: [2.3, 5.9, 0.04], profile: [1, 0], colour: f05888}}
          boss: {at: [0, 1, 0], mesh: {shape: cylinder, size: [2.2, 0.05, 2.2], sides: 12, colour: f0bc3c}}
      stool:
        at: [0, -9, 9.6]
        repeat: {count: 16, turn: 22.5}
        mover: {}
        solid: {shape: cylinder, size: [2.8, 4.5, 2.8]}
        mesh: {shape: cylinder, size: [2.8, 4.5, 2.8], profile: [0.3, 0.3, 0.3, 0.35, 1, 1], colour: fff0d0, top: ffc020, glow: 0.35}
      masts:
        at: [0, -4, 16]
        repeat: {count: 10, turn: 36}
        mesh: {shape: cylinder, size: [0.25, 9, 0.25], sides: 5, colour: fff0e0}
        children:
          balloon: {at: [0, 9.8, 0], mesh: {shape: ball, size: [1.7, 2, 1.7], vary: 0.6, colour: f07090, glow: 0.3, veil: true}}
