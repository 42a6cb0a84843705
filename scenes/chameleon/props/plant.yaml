children:
  pot: {extends: chameleon/props/drum, scale: [0.7, 0.6, 0.7], mesh: {colour: c8643c, profile: [0.85, 1, 1.05]}}
  bush: {at: [0, 0.6, 0], solid: {shape: cylinder, size: [0.75, 1.15, 0.75]}}
  leaves: {at: [0, 0.95, 0], repeat: {count: 2, step: [0, 0.5, 0], turn: 50}, mesh: {shape: ball, size: [0.95, 0.85, 0.95], sides: 8, rough: 0.25, vary: 0.15, colour: 2f7a3c, top: 58a848}}
