light: {colour: ffc070, reach: 4.5, strength: 0.6}
emitters:
  halo: {colour: ffb05080, size: 1.2, life: 0.6, offset: [0, 0.18, 0], shine: 0.9}
mesh: {size: [0.28, 0.36, 0.28], profile: [0.75, 1], colour: ffb840, top: fff0b0, glow: 1}
children:
  cap: {at: [0, 0.36, 0], mesh: {size: [0.4, 0.2, 0.4], profile: [1, 0.1], colour: 302c34}}
