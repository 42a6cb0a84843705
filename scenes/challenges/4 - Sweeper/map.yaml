atmosphere: {zenith: 503878, horizon: f0a070, haze: 170, sunlight: ffd0a0, bounce: d06030, bearing: 150}
lawn: {colour: e84810, mottle: ffa020}
children:
  Challenge Start: {at: [0, 0, 15]}
  arena:
    at: [0, -4, 20]
    solid: {shape: cylinder, size: [16, 4, 16]}
    mesh: {shape: cylinder, size: [16, 4, 16], profile: [0.6, 0.7, 1, 1], colour: 402830, top: 8c8498}
    children:
      rings: {at: [0, 4, 0], mesh: {shape: cylinder, size: [13.6, 0.02, 13.6], colour: c8c0d0}}
      inner: {at: [0, 4, 0], mesh: {shape: cylinder, size: [7.6, 0.04, 7.6], colour: a098b4}}
      hub: {at: [0, 4, 0], solid: {shape: cylinder, size: [2.4, 4, 2.4]}, mesh: {shape: cylinder, size: [2.4, 1.3, 2.4], colour: 383040, top: 686070}}
      fire: {extends: props/fire, at: [0, 5.4, 0]}
  beam:
    at: [0, 0.08, 20]
    mover: {}
    mesh: {size: [17, 0.42, 0.36], colour: d02828, top: ff5840, glow: 0.3}
    children:
      stripes: {at: [-7.5, -0.01, 0], repeat: {count: 11, step: [1.5, 0, 0]}, mesh: {size: [0.6, 0.44, 0.38], colour: fff4dc, glow: 0.3}}
  gem: {at: [0, -6, 20], mover: {}, mesh: {shape: ball, size: [0.9, 1.3, 0.9], sides: 4, colour: 20c8e8, top: d0ffff, glow: 0.8}}
  crags:
    at: [0, -4.5, 28]
    scatter: {count: 12, inner: 36, outer: 55, scale: [0.6, 1.6], seed: 8}
    mesh: {shape: cone, size: [10, 13, 9], sides: 5, rough: 0.3, colour: 802818, top: 302838, reach: horizon}
