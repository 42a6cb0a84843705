# The body that the three roles dress up. Models face +z, so their right is -x.
children:
  legs:
    at: [0.13, 0.62, 0]
    limb: leg
    mirror: true
    children:
      thigh: {at: [0, -0.55, 0], mesh: {shape: cylinder, size: [0.2, 0.59, 0.22], profile: [0.72, 1], smooth: true, colour: 4a3f52}}
      boot: {at: [0, -0.55, 0], mesh: {shape: cylinder, size: [0.22, 0.25, 0.24], profile: [0.8, 1], smooth: true, colour: 6b4128, reach: near}}
      foot: {at: [0, -0.62, 0.05], mesh: {shape: dome, size: [0.23, 0.17, 0.36], smooth: true, colour: 5a3520}}
  torso:
    at: [0, 0.66, 0]
    limb: torso
    children:
      chest: {at: [0, -0.1, 0], mesh: {shape: cylinder, size: [0.56, 0.66, 0.42], profile: [0.95, 0.8, 1, 0.95, 0.4], sides: 10, smooth: true, colour: a08060}}
      belt: {at: [0, 0.02, 0], mesh: {shape: cylinder, size: [0.5, 0.09, 0.39], sides: 10, smooth: true, colour: 4d2e1c, reach: near}}
      buckle: {at: [0, 0.01, 0.19], mesh: {size: [0.12, 0.11, 0.04], colour: ffcf4d, reach: near}}
  head:
    at: [0, 1.2, 0]
    limb: head
    children:
      face: {at: [0, 0.24, 0], mesh: {shape: ball, size: [0.54, 0.52, 0.52], sides: 10, smooth: true, colour: f2b88c, top: ffd2a8}}
      eyes: {at: [0.1, 0.24, 0.228], mirror: true, mesh: {shape: ball, size: [0.07, 0.115, 0.05], sides: 6, smooth: true, colour: 2a1c22, glow: 1, reach: near}}
      nose: {at: [0, 0.17, 0.25], mesh: {shape: ball, size: 0.075, sides: 5, smooth: true, colour: ee9f7c, reach: near}}
      hair: {at: [0, 0.27, -0.06], turn: [-32, 0, 0], mesh: {shape: dome, size: [0.6, 0.3, 0.6], sides: 10, smooth: true, colour: 70381c, top: 9a5426}}
  arms:
    at: [0.31, 1.08, 0]
    limb: arm
    mirror: true
    children:
      sleeve: {at: [0, -0.38, 0], mesh: {shape: cylinder, size: [0.18, 0.44, 0.18], sides: 6, smooth: true, colour: a08060}}
      fist: {at: [0, -0.43, 0], mesh: {shape: ball, size: 0.18, sides: 6, smooth: true, colour: f7c29a, reach: near}}
  right:
    at: [-0.31, 1.08, 0]
    limb: arm
    children:
      hand: {at: [0, -0.43, 0], limb: hand}
  left:
    at: [0.31, 1.08, 0]
    limb: arm
    children:
      hand: {at: [0, -0.43, 0], limb: hand}
