atmosphere: {zenith: 6c8cd8, horizon: e8e4f4, haze: 170, sunlight: fff0e0, skylight: b0c4f0, bearing: 150}
lawn: {colour: 143c70, mottle: 205890}
children:
  Challenge Start: {at: [0, 0, 20]}
  rows:
    at: [-11, -0.6, 9]
    repeat: {count: 11, step: [0, 0, 2.2]}
    children:
      floe:
        repeat: {count: 11, step: [2.2, 0, 0]}
        mover: {}
        solid: {size: [2.2, 0.6, 2.2]}
        mesh: {size: [2.08, 0.6, 2.08], profile: [0.8, 1, 0.86], colour: 2878c0, top: d4f0ff}
  bergs:
    at: [0, -4.5, 30]
    scatter: {count: 12, inner: 36, outer: 55, scale: [0.6, 1.5], seed: 3}
    mesh: {shape: cone, size: [10, 11, 9], sides: 5, rough: 0.3, colour: 80b8e8, top: ffffff, reach: horizon}
