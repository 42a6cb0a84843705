# Asleep on a cushion.
mesh: {shape: dome, size: [0.95, 0.14, 0.8], sides: 10, smooth: true, colour: 2c6c64, top: 48988c}
children:
  body: {at: [0, 0.08, -0.04], mesh: {shape: dome, size: [0.62, 0.28, 0.44], sides: 10, smooth: true, colour: d87020, top: ffa848}}
  tail: {at: [0, 0.15, 0.02], turn: [90, -30, 0], mesh: {shape: ring, size: [0.66, 0.52, 0.09], arc: 130, sides: 6, smooth: true, colour: fff0d8}}
  head:
    at: [0.24, 0.22, 0.14]
    mesh: {shape: ball, size: [0.28, 0.23, 0.25], smooth: true, colour: fff0d8, top: f08830}
    children:
      ears: {at: [0.08, 0.07, 0], turn: [0, 0, -18], mirror: true, mesh: {shape: cone, size: [0.11, 0.13, 0.07], sides: 4, colour: e88028}}
      eyes: {at: [0.06, 0, 0.11], mirror: true, mesh: {size: [0.06, 0.014, 0.02], colour: 38241c}}
