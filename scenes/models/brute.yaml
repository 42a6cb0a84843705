# An ogre: all belly and shoulders, with a spiked club.
children:
  legs:
    at: [0.32, 0.75, 0]
    limb: leg
    mirror: true
    children:
      leg: {at: [0, -0.68, 0], mesh: {shape: cylinder, size: [0.46, 0.75, 0.48], profile: [0.75, 0.8, 1], smooth: true, colour: 6c8040}}
      foot: {at: [0, -0.75, 0.09], mesh: {shape: dome, size: [0.48, 0.24, 0.66], smooth: true, colour: 5c6c38}}
  torso:
    at: [0, 0.85, 0]
    limb: torso
    children:
      hide: {at: [0, -0.34, 0], mesh: {shape: cylinder, size: [1.25, 0.46, 1], profile: [1, 0.9], sides: 9, rough: 0.15, vary: 0.2, colour: 5a3820, top: 845430}}
      belly: {at: [0, 0.38, 0.1], mesh: {shape: ball, size: [1.25, 1.1, 1.15], sides: 10, smooth: true, colour: 8ca050, top: b4c070}}
      chest: {at: [0, 0.85, -0.06], mesh: {shape: ball, size: [1.45, 0.95, 1], sides: 10, smooth: true, colour: 748c44, top: 94ac54}}
      buckle: {at: [0, 0, 0.52], mesh: {shape: ball, size: [0.3, 0.3, 0.16], sides: 6, colour: f4ead0, reach: near}}
  head:
    at: [0, 1.98, 0.26]
    limb: head
    children:
      skull: {at: [0, 0.2, 0], mesh: {shape: ball, size: [0.56, 0.58, 0.56], smooth: true, colour: 8ca050, top: a8bc64}}
      jaw: {at: [0, 0.02, 0.12], mesh: {shape: ball, size: [0.62, 0.32, 0.52], smooth: true, colour: 748c44, reach: near}}
      tusks: {at: [0.18, 0.06, 0.31], turn: [10, 0, -14], mirror: true, mesh: {shape: cone, size: [0.1, 0.24, 0.1], sides: 4, colour: fff8e4, reach: near}}
      eyes: {at: [0.11, 0.27, 0.245], turn: [0, 15, 18], mirror: true, mesh: {shape: ball, size: [0.12, 0.07, 0.06], sides: 4, colour: ff4020, glow: 1, reach: near}}
      crest: {at: [0, 0.42, -0.04], mesh: {shape: cone, size: [0.14, 0.2, 0.42], sides: 4, colour: b83820}}
  arms:
    at: [0.76, 1.8, 0]
    limb: arm
    mirror: true
    children:
      arm: {at: [0.04, -0.92, 0], mesh: {shape: cylinder, size: [0.44, 1, 0.44], profile: [0.75, 1, 0.8, 1], smooth: true, colour: 748c44, top: 94ac54}}
      fist: {at: [0.04, -1, 0.02], mesh: {shape: ball, size: 0.46, sides: 6, smooth: true, colour: 8ca050}}
      plate: {at: [0.02, -0.04, 0], turn: [0, 0, -25], mesh: {shape: dome, size: [0.66, 0.34, 0.66], sides: 7, colour: 4c4850, top: 84808c}}
      spike: {at: [0.13, 0.22, 0], turn: [0, 0, -25], mesh: {shape: cone, size: [0.16, 0.32, 0.16], sides: 4, colour: f4ead0, reach: near}}
  right:
    at: [-0.76, 1.8, 0]
    limb: arm
    children:
      hand:
        at: [-0.04, -1, 0]
        turn: [66, 0, 0]
        limb: hand
        children:
          club: {at: [0, -0.3, 0], mesh: {shape: cylinder, size: [0.48, 1.75, 0.48], profile: [0.3, 0.28, 0.5, 0.85, 1, 0.6], sides: 7, colour: 5a3820, top: 94643c}}
          spikes: {at: [0, 1.05, 0.18], turn: [90, 0, 0], repeat: {count: 6, turn: 60}, mesh: {shape: cone, size: [0.13, 0.25, 0.13], sides: 4, colour: c8ccd4, reach: near}}
