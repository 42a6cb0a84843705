# A knight: broad shoulders, a plume and a great shield.
extends: models/hero
children:
  legs:
    children:
      thigh: {mesh: {colour: 3a4668}}
      boot: {mesh: {colour: aab6c8}}
      foot: {mesh: {colour: 8492a8}}
  torso:
    children:
      chest: {mesh: {size: [0.64, 0.66, 0.48], colour: 2450a8, top: 3f86ee}}
      belt: {mesh: {size: [0.57, 0.09, 0.44]}}
      buckle: {at: [0, 0.01, 0.215]}
      crest: {at: [0, 0.29, 0.22], mesh: {shape: ball, size: [0.2, 0.24, 0.08], sides: 4, colour: ffcf4d, reach: near}}
  cape:
    at: [0, 1.14, -0.2]
    limb: tail
    children:
      cloth: {at: [0, -0.78, -0.1], turn: [6, 0, 0], mesh: {size: [0.62, 0.8, 0.05], profile: [1, 0.65], colour: 1c3c88, top: 2f68cc}}
      hem: {at: [0, -0.8, -0.1], turn: [6, 0, 0], mesh: {size: [0.64, 0.07, 0.07], colour: ffcf4d, reach: near}}
      sign: {at: [0, -0.36, -0.075], turn: [6, 0, 0], mesh: {shape: ball, size: [0.24, 0.32, 0.06], sides: 4, colour: ffcf4d, reach: near}}
  head:
    children:
      hair: {at: [0, 0.3, -0.03], turn: [-14, 0, 0], mesh: {size: [0.6, 0.27, 0.6], colour: 9eabc0, top: e6eef8}}
      rim: {at: [0, 0.28, -0.025], turn: [-14, 0, 0], mesh: {shape: cylinder, size: [0.63, 0.06, 0.63], sides: 10, smooth: true, colour: f0bc3c, reach: near}}
      neck: {at: [0, 0.02, -0.09], mesh: {shape: cylinder, size: [0.62, 0.28, 0.48], profile: [1, 0.92], smooth: true, colour: 8e9cb2, reach: near}}
      plume: {at: [0, 0.43, -0.14], turn: [0, 90, 20], mesh: {shape: ring, size: [0.54, 0.54, 0.15], arc: 190, sides: 6, smooth: true, colour: c42a2a, top: ff5a3c}}
  arms:
    at: [0.35, 1.08, 0]
    children:
      sleeve: {mesh: {colour: 7c8aa4}}
      fist: {mesh: {size: 0.2, colour: 6b4128}}
      pauldron: {at: [0.02, -0.07, 0], turn: [0, 0, -22], mesh: {shape: dome, size: [0.38, 0.24, 0.38], smooth: true, colour: a4b2c8, top: eef4fc}}
  right:
    at: [-0.35, 1.08, 0]
    children:
      hand:
        children:
          sword:
            turn: [62, 0, 0]
            children:
              grip: {at: [0, -0.16, 0], mesh: {size: [0.06, 0.28, 0.06], colour: f0bc3c, reach: near}}
              guard: {at: [0, 0.1, 0], mesh: {size: [0.08, 0.06, 0.32], colour: f0bc3c, reach: near}}
              blade: {at: [0, 0.15, 0], mesh: {size: [0.045, 0.85, 0.15], profile: [0.9, 1, 1, 1, 0], colour: b8c6da, top: ffffff, glow: 0.3}}
  left:
    at: [0.35, 1.08, 0]
    children:
      hand:
        children:
          shield:
            at: [0.09, 0.08, 0.08]
            turn: [90, 48, 0]
            children:
              rim: {mesh: {shape: cylinder, size: [0.68, 0.06, 0.88], sides: 6, colour: f0bc3c}}
              back: {at: [0, -0.01, 0], mesh: {shape: cylinder, size: [0.58, 0.02, 0.76], sides: 6, colour: 84502c, reach: near}}
              field: {at: [0, 0.06, 0], mesh: {shape: cone, size: [0.56, 0.07, 0.74], sides: 6, colour: 2f6cd8}}
              boss: {at: [0, 0.09, 0], mesh: {shape: dome, size: [0.2, 0.1, 0.2], sides: 6, smooth: true, colour: e6eef8, reach: near}}
