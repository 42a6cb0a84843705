light: {colour: ff9c48, reach: 10, strength: 1.4}
emitters:
  halo: {colour: ff802090, size: 3, life: 0.27, offset: [0, 0.4, 0], shine: 0.9}
  tongues: {sprite: flame, colour: ffb030, fade: ff3810, count: 10, size: 1.15, grow: 0.3, life: 0.7, spread: 0.35, rise: 1.2, offset: [0, 0.3, 0], shine: 0.35}
  sparks: {sprite: orb, colour: ffb040, count: 5, size: 0.1, life: 1.4, spread: 0.4, speed: 0.25, rise: 1.7, orbit: 90}
