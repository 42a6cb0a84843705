solid: {shape: cylinder, size: [1, 1.2, 1]}
mesh: {shape: cylinder, size: [1.15, 1.2, 1.15], profile: [0.8, 0.4, 0.3, 0.75, 1], sides: 7, colour: 3c3844, top: 686070}
children:
  coals: {at: [0, 1.2, 0], mesh: {shape: dome, size: [0.9, 0.16, 0.9], sides: 6, colour: c03010, top: ffb040, glow: 1}}
  fire: {extends: props/fire, at: [0, 1.35, 0]}
