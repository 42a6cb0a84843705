# A masked shaman under a fan of feathers.
children:
  legs:
    at: [0.14, 0.36, 0]
    limb: leg
    mirror: true
    children:
      foot: {at: [0, -0.36, 0.04], mesh: {shape: cone, size: [0.2, 0.4, 0.3], sides: 5, smooth: true, colour: 5c9450}}
  torso:
    at: [0, 0.5, 0]
    limb: torso
    children:
      skirt: {at: [0, -0.3, 0], mesh: {shape: cone, size: [0.9, 0.95, 0.82], sides: 9, rough: 0.25, vary: 0.3, colour: a88434, top: d8b858}}
      cloak: {at: [0, 0.14, -0.03], turn: [10, 0, 0], mesh: {shape: dome, size: [0.78, 0.56, 0.66], rough: 0.2, colour: 402860, top: 70489c}}
  head:
    at: [0, 1.1, 0.12]
    limb: head
    children:
      mane: {at: [0, 0.2, -0.04], mesh: {shape: ball, size: [0.52, 0.52, 0.46], sides: 6, rough: 0.2, colour: 30203c}}
      mask: {at: [0, 0.14, 0.17], mesh: {shape: ball, size: [0.5, 0.74, 0.22], sides: 6, colour: e0d0a8, top: fff4d8}}
      stripe: {at: [0, -0.08, 0.255], mesh: {size: [0.07, 0.46, 0.03], colour: d83c30, reach: near}}
      eyes: {at: [0.115, 0.2, 0.25], turn: [0, 20, 20], mirror: true, mesh: {shape: ball, size: [0.16, 0.1, 0.07], sides: 4, colour: 3ce850, glow: 1, reach: near}}
      fan:
        at: [0, 0.22, 0]
        turn: [-10, 0, 64]
        children:
          feathers: {at: [0, 0.4, 0], repeat: {count: 5, turn: [0, 0, -32]}, mesh: {shape: ball, size: [0.22, 0.56, 0.05], sides: 4, colour: 20b09c, top: f04830, vary: 0.15}}
  arms:
    at: [0.36, 0.96, 0.06]
    limb: arm
    mirror: true
    children:
      arm: {at: [0, -0.42, 0], mesh: {shape: cylinder, size: [0.14, 0.44, 0.14], profile: [1.2, 0.7, 1], sides: 5, smooth: true, colour: 6cac5c}}
  right:
    at: [-0.36, 0.96, 0.06]
    limb: arm
    children:
      hand:
        at: [-0.04, -0.38, 0.06]
        turn: [10, 0, 7]
        limb: hand
        children:
          staff: {at: [0, -0.5, 0], mesh: {shape: cylinder, size: [0.07, 1.6, 0.07], sides: 4, colour: 4a3020}}
          horns: {at: [0, 1.3, 0], turn: [0, 0, 180], mesh: {shape: ring, size: [0.42, 0.5, 0.06], arc: 200, sides: 5, colour: f4ead0, reach: near}}
          wisp: {at: [0, 1.3, 0], mesh: {shape: ball, size: 0.22, sides: 5, colour: 3ce850, top: e0ffb0, glow: 1}}
