# A skeleton with a long bow.
children:
  legs:
    at: [0.11, 0.76, 0]
    limb: leg
    mirror: true
    children:
      bone: {at: [0, -0.72, 0], mesh: {shape: cylinder, size: [0.11, 0.74, 0.11], profile: [0.9, 0.6, 1.2, 0.6, 1], sides: 5, smooth: true, colour: e4d8bc}}
      foot: {at: [0, -0.76, 0.05], mesh: {size: [0.13, 0.07, 0.26], colour: d4c8a8, reach: near}}
  torso:
    at: [0, 0.8, 0]
    limb: torso
    children:
      rags: {at: [0, -0.24, 0], mesh: {shape: cylinder, size: [0.46, 0.3, 0.34], profile: [1, 0.6], sides: 6, rough: 0.3, colour: 24504c, top: 38746c}}
      spine: {mesh: {size: [0.08, 0.55, 0.08], colour: d4c8a8}}
      ribs: {at: [0, 0.17, 0.01], turn: [90, 0, 0], repeat: {count: 3, step: [0, 0.1, 0]}, mesh: {shape: ring, size: [0.36, 0.28, 0.05], sides: 6, smooth: true, colour: f4ead0, reach: near}}
      mantle: {at: [0, 0.38, -0.02], mesh: {shape: cone, size: [0.7, 0.3, 0.46], sides: 7, rough: 0.2, colour: 2c645c, top: 489488}}
      quiver: {at: [0.1, 0.02, -0.2], turn: [0, 0, 25], mesh: {shape: cylinder, size: [0.17, 0.6, 0.15], sides: 5, colour: 6b4128, reach: near}}
      feathers: {at: [-0.22, 0.66, -0.2], turn: [0, 0, 25], repeat: {count: 2, step: [0.08, 0.04, 0]}, mesh: {shape: ball, size: [0.09, 0.28, 0.05], sides: 4, colour: e04838, reach: near}}
  head:
    at: [0, 1.34, 0]
    limb: head
    children:
      skull: {at: [0, 0.22, 0.03], mesh: {shape: ball, size: [0.46, 0.42, 0.46], sides: 9, smooth: true, colour: dccfb0, top: fff8e4}}
      jaw: {at: [0, -0.03, 0.11], mesh: {size: [0.24, 0.13, 0.2], profile: [0.8, 1], colour: e4d8bc, reach: near}}
      sockets: {at: [0.095, 0.21, 0.21], mirror: true, mesh: {shape: ball, size: [0.14, 0.15, 0.09], sides: 6, colour: 1c1820, glow: 1, reach: near}}
      eyes: {at: [0.095, 0.21, 0.25], mirror: true, mesh: {shape: ball, size: 0.06, sides: 4, colour: 6cffe0, glow: 1, reach: near}}
      hood: {at: [0, 0.25, -0.02], turn: [-42, 0, 0], mesh: {shape: cylinder, size: [0.54, 0.46, 0.54], profile: [1, 0.72, 0], sides: 7, colour: 2c645c, top: 489488}}
  arms:
    at: [0.26, 1.22, 0]
    limb: arm
    mirror: true
    children:
      bone: {at: [0, -0.54, 0], mesh: {shape: cylinder, size: [0.1, 0.56, 0.1], profile: [1.3, 0.6, 1, 0.7], sides: 5, smooth: true, colour: e4d8bc}}
  left:
    at: [0.26, 1.22, 0]
    limb: arm
    children:
      hand:
        at: [0, -0.52, 0]
        limb: hand
        children:
          bow: {at: [0, 0.04, -0.5], turn: [0, 90, 90], mesh: {shape: ring, size: [1.5, 1.1, 0.07], arc: 130, colour: 6b3c20, top: b0702c}}
          string: {at: [0, -0.6, -0.27], mesh: {size: [0.015, 1.28, 0.015], colour: fff8e4, reach: near}}
