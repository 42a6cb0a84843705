solid: {shape: cylinder, size: [6, 11, 6]}
mesh: {shape: cylinder, size: [6, 10, 6], profile: [1, 0.8, 0.68], colour: dcc8a0, top: fff0d0}
children:
  footing: {mesh: {shape: cylinder, size: [6.3, 1.4, 6.3], profile: [1, 0.94], colour: 8c8888}}
  cap: {at: [0, 10, 0], mesh: {shape: cylinder, size: [5.2, 3.4, 5.2], profile: [1, 0.65, 0], colour: a83c28, top: d86038}}
  door: {at: [0, 0, 2.75], turn: [-4, 0, 0], mesh: {size: [1.4, 2.6, 0.5], colour: 643c20}}
  window: {at: [0, 4.6, 2.1], mesh: {size: [0.8, 1, 0.4], colour: ffc860, glow: 1}}
  hub:
    at: [0, 9.6, 2.8]
    turn: [-6, 0, 24]
    spin: [0, 0, -20]
    mesh: {shape: ball, size: [0.9, 0.9, 1.8], sides: 6, colour: 58341e}
    children:
      sails:
        repeat: {count: 4, turn: [0, 0, 90]}
        mesh: {size: [0.2, 7, 0.2], colour: 58341e}
        children:
          cloth: {at: [0.85, 1.5, 0], mesh: {size: [1.5, 5.3, 0.06], tiles: [1.5, 0.9], gap: 0.08, colour: fff4dc}}
