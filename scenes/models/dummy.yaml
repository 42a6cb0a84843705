# A straw knight on a post, with a target on its chest.
children:
  foot: {repeat: {count: 2, turn: 90}, mesh: {size: [1.1, 0.12, 0.2], colour: 643c20}}
  post: {mesh: {shape: cylinder, size: [0.16, 0.8, 0.16], sides: 6, colour: 5c3824, top: 84502c}}
  torso:
    at: [0, 0.65, 0]
    limb: torso
    children:
      straw: {at: [0, -0.12, 0], mesh: {shape: cone, size: [0.62, 0.5, 0.5], sides: 9, rough: 0.35, colour: f4d060, top: c89838}}
      sack: {mesh: {shape: cylinder, size: [0.7, 0.85, 0.52], profile: [0.5, 0.9, 1, 0.95, 0.35], sides: 10, smooth: true, colour: b08850, top: dcbc80}}
      rope: {at: [0, 0.06, 0], mesh: {shape: cylinder, size: [0.54, 0.06, 0.43], smooth: true, colour: 74421f}}
      target:
        at: [0, 0.45, 0.24]
        turn: [90, 0, 0]
        mesh: {shape: cylinder, size: [0.52, 0.04, 0.52], sides: 14, colour: c83030}
        children:
          white: {mesh: {shape: cylinder, size: [0.36, 0.05, 0.36], sides: 14, colour: fff4dc}}
          eye: {mesh: {shape: cylinder, size: [0.17, 0.06, 0.17], sides: 10, colour: c83030}}
  head:
    at: [0, 1.46, 0]
    limb: head
    children:
      sack: {at: [0, 0.2, 0], mesh: {shape: ball, size: 0.48, sides: 10, smooth: true, colour: c8a468, top: e8cc90}}
      eyes: {at: [0.09, 0.2, 0.21], mirror: true, mesh: {shape: ball, size: [0.09, 0.09, 0.05], sides: 5, colour: 38241c}}
      bucket: {at: [0, 0.3, 0], turn: [-8, 0, 12], mesh: {shape: cylinder, size: [0.5, 0.28, 0.5], profile: [1, 0.7], colour: 78849c, top: b8c4d4}}
  arms:
    at: [0.3, 1.28, 0]
    turn: [0, 0, -90]
    limb: arm
    mirror: true
    children:
      pole: {mesh: {shape: cylinder, size: [0.11, 0.55, 0.11], sides: 5, colour: 84502c}}
      straw: {at: [0, 0.3, 0], mesh: {shape: cylinder, size: [0.26, 0.3, 0.26], profile: [0.5, 1], sides: 6, rough: 0.4, colour: c89838, top: f4d060}}
