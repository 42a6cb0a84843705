light: {colour: ffa858, reach: 8.5, strength: 1.45}
emitters:
  halo: {colour: ff9030a0, size: 1.7, life: 0.23, offset: [0, 0.2, 0], shine: 0.9}
  tongues: {sprite: flame, colour: ffb030, fade: ff4010, count: 5, size: 0.7, grow: 0.3, life: 0.55, spread: 0.07, rise: 0.9, offset: [0, 0.15, 0], shine: 0.4}
