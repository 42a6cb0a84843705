# A fire mage: a wide pointed hat and a burning staff.
extends: models/hero
children:
  torso:
    children:
      chest: {mesh: {size: [0.5, 0.66, 0.4], colour: b02a22, top: ee5030}}
      coat: {at: [0, -0.36, 0], mesh: {shape: cylinder, size: [0.68, 0.42, 0.58], profile: [1, 0.64], sides: 10, smooth: true, colour: 8e1c22, top: c4322a}}
      hem: {at: [0, -0.38, 0], mesh: {shape: cylinder, size: [0.71, 0.06, 0.61], profile: [1, 0.94], sides: 10, smooth: true, colour: ffb63c, reach: near}}
      scarf: {at: [0, 0.44, 0], mesh: {shape: cylinder, size: [0.5, 0.14, 0.44], profile: [1, 0.75], smooth: true, colour: ffb63c, reach: near}}
  scarf:
    at: [0.06, 1.17, -0.2]
    limb: tail
    children:
      end: {at: [0, -0.52, -0.08], turn: [9, 0, 0], mesh: {size: [0.17, 0.54, 0.04], profile: [1, 0.7], colour: ff8a2a, top: ffb63c, reach: near}}
  head:
    children:
      hair: {at: [0, 0.17, -0.09], turn: [-78, 0, 0], mesh: {size: [0.58, 0.24, 0.4], colour: 5c3020, top: 7c4428, reach: near}}
      hat:
        at: [0, 0.38, -0.03]
        turn: [-12, 0, 0]
        children:
          brim: {mesh: {shape: cylinder, size: [0.92, 0.07, 0.92], profile: [1, 0.5], sides: 12, smooth: true, colour: 7c1a2c, top: 9c2430}}
          band: {at: [0, 0.05, 0], mesh: {shape: cylinder, size: [0.52, 0.09, 0.52], profile: [1, 0.88], smooth: true, colour: ffb63c, reach: near}}
          crown: {at: [0, 0.05, 0], mesh: {shape: cylinder, size: [0.49, 0.3, 0.49], profile: [1, 0.48], smooth: true, colour: 9c2430, top: c0342e}}
          tip: {at: [0, 0.29, 0.02], turn: [-42, 0, 0], mesh: {shape: cone, size: [0.25, 0.38, 0.25], smooth: true, colour: c0342e, top: f0602e}}
  arms:
    at: [0.28, 1.08, 0]
    children:
      sleeve: {mesh: {profile: [1.35, 0.9], colour: c4322a, top: e84a2e}}
  right:
    at: [-0.28, 1.08, 0]
    children:
      hand:
        children:
          staff:
            at: [-0.03, 0, 0.06]
            turn: [14, 0, 4]
            children:
              shaft: {at: [0, -0.55, 0], mesh: {shape: cylinder, size: [0.07, 1.45, 0.07], profile: [0.7, 1.1], sides: 5, colour: 4a2c20}}
              claw: {at: [0, 1.04, 0], turn: [0, 0, 180], mesh: {shape: ring, size: [0.34, 0.36, 0.055], arc: 230, sides: 6, colour: ffb63c, reach: near}}
              ember: {at: [0, 1.09, 0], mesh: {shape: ball, size: [0.19, 0.32, 0.19], sides: 5, colour: ff5a14, top: fff08a, glow: 1}}
