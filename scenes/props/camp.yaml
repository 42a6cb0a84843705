patch: {colour: c0a068, width: 8}
children:
  stones: {at: [0.75, 0.08, 0], repeat: {count: 8, turn: 45}, mesh: {shape: ball, size: 0.45, sides: 5, rough: 0.3, vary: 0.1, colour: 84808c}}
  fire: {extends: props/fire, at: [0, 0.1, 0], light: {reach: 5, strength: 0.7}}
  tents:
    at: [-2, 0, -3.6]
    turn: 25
    repeat: {count: 2, turn: -70}
    solid: {size: [2.6, 2, 3.4]}
    mesh: {shape: gable, size: [3.2, 2.3, 3.4], vary: 0.15, colour: d0a060, top: f8e0b0}
    children:
      opening: {at: [0, 0, 1.7], mesh: {shape: gable, size: [1.4, 1.7, 0.06], colour: 40281c}}
      pole: {at: [0, 2.25, 0], mesh: {size: [0.1, 0.1, 3.9], colour: 58341e}}
  crate: {extends: props/crate, at: [-3.2, 0, 0.6], turn: 20}
