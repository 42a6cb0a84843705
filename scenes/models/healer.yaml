# A sun priest: a long robe, a hood, a halo and a ringed staff.
extends: models/hero
children:
  legs:
    children:
      boot: null
      foot: {mesh: {colour: b8863c}}
  torso:
    children:
      chest: {mesh: {size: [0.48, 0.66, 0.38], colour: e8dcc0, top: fff8e6}}
      robe: {at: [0, -0.52, 0], mesh: {shape: cylinder, size: [0.76, 0.58, 0.68], profile: [1, 0.82, 0.56], sides: 10, smooth: true, colour: e0d0ac, top: fff4dc}}
      hem: {at: [0, -0.54, 0], mesh: {shape: cylinder, size: [0.79, 0.1, 0.71], profile: [1, 0.94], sides: 10, smooth: true, colour: 36a860, reach: near}}
      belt: {mesh: {size: [0.46, 0.09, 0.39], colour: e8b43c}}
      mantle: {at: [0, 0.3, 0], mesh: {shape: dome, size: [0.78, 0.28, 0.54], sides: 10, smooth: true, colour: 2c9858, top: 56cc78}}
      stole: {at: [0, -0.42, 0.31], turn: [-14, 0, 0], mesh: {size: [0.17, 0.46, 0.04], colour: 36a860, reach: near}}
  head:
    children:
      hair: {at: [0, 0.3, 0], turn: [-12, 0, 0], mesh: {size: [0.56, 0.22, 0.56], colour: e8a030, top: ffd060, reach: near}}
      hood: {at: [0, 0.27, -0.11], mesh: {shape: ball, size: [0.66, 0.64, 0.6], sides: 10, smooth: true, colour: 2c9858, top: 62d684}}
      point: {at: [0, 0.27, -0.28], turn: [-128, 0, 0], mesh: {shape: cone, size: [0.32, 0.38, 0.32], sides: 6, smooth: true, colour: 44b46c, reach: near}}
      halo: {at: [0, 0.67, -0.08], turn: [78, 0, 0], mesh: {shape: ring, size: [0.46, 0.46, 0.04], sides: 12, colour: ffe680, glow: 1}}
  arms:
    at: [0.28, 1.05, 0]
    children:
      sleeve: {mesh: {profile: [1.5, 0.8], colour: f4e8cc}}
  right:
    at: [-0.28, 1.05, 0]
    children:
      hand:
        children:
          staff:
            at: [-0.04, 0, 0.06]
            turn: [12, 0, 5]
            children:
              shaft: {at: [0, -0.55, 0], mesh: {shape: cylinder, size: [0.06, 1.5, 0.06], sides: 5, colour: c89850}}
              ring: {at: [0, 1.12, 0], mesh: {shape: ring, size: [0.38, 0.38, 0.05], sides: 10, colour: ffcf4d, glow: 0.4}}
              sun: {at: [0, 1.12, 0], mesh: {shape: ball, size: 0.17, sides: 6, colour: b4ff9c, top: ffffff, glow: 1}}
