# The Gatewarden: horned armour around a core of rift light, with a great axe.
children:
  aura:
    at: [0, 0.2, 0]
    emitters:
      embers: {sprite: orb, colour: e060ff, count: 12, size: 0.2, grow: 0.2, life: 2.2, spread: 1.4, rise: 1.6, orbit: 50}
  legs:
    at: [0.42, 1.45, 0]
    limb: leg
    mirror: true
    children:
      leg: {at: [0, -1.3, 0], mesh: {shape: cylinder, size: [0.62, 1.35, 0.66], profile: [1, 0.75, 0.95, 0.7, 1], sides: 6, colour: 686078, top: a098b0}}
      knee: {at: [0, -0.68, 0.22], turn: [55, 0, 0], mesh: {shape: cone, size: [0.36, 0.42, 0.36], sides: 4, colour: e0a838}}
      foot: {at: [0, -1.45, 0.14], mesh: {size: [0.62, 0.32, 0.95], profile: [1, 0.65], colour: 787088}}
  torso:
    at: [0, 1.55, 0]
    limb: torso
    children:
      skirt: {at: [0, -0.5, 0], mesh: {shape: cylinder, size: [1.7, 0.6, 1.25], profile: [1, 0.62], colour: 701c38, top: 9c2848}}
      belt: {at: [0, 0.02, 0], mesh: {shape: cylinder, size: [1.16, 0.2, 0.9], colour: e0a838}}
      chest: {at: [0, 0.15, 0], mesh: {shape: cylinder, size: [1.85, 1.4, 1.25], profile: [0.55, 0.82, 1, 0.9, 0.4], colour: 70687c, top: d8d0dc}}
      socket: {at: [0, 0.88, 0.56], mesh: {shape: ring, size: [0.66, 0.66, 0.11], sides: 6, colour: e0a838}}
      core: {at: [0, 0.88, 0.56], mesh: {shape: ball, size: [0.5, 0.5, 0.3], sides: 6, colour: d030ff, top: ffd8ff, glow: 1}}
  cape:
    at: [0, 2.85, -0.52]
    limb: tail
    children:
      cloth: {at: [0, -2.3, -0.3], turn: [7, 0, 0], mesh: {size: [2, 2.35, 0.08], profile: [1, 0.9, 0.6], colour: 48122c, top: a82848}}
  head:
    at: [0, 3, 0.1]
    limb: head
    children:
      helm: {mesh: {shape: cylinder, size: [0.78, 0.8, 0.8], profile: [0.75, 1, 0.95, 0.45], sides: 6, colour: 787088, top: e0d8e4}}
      eyes: {at: [0.15, 0.4, 0.34], turn: [0, 12, 20], mirror: true, mesh: {shape: ball, size: [0.26, 0.12, 0.12], sides: 4, colour: ff9cff, glow: 1}}
      crown: {at: [0, 0.58, 0.26], turn: [14, 0, 0], repeat: {count: 6, turn: 60}, mesh: {shape: cone, size: [0.18, 0.4, 0.12], sides: 4, colour: f0bc3c}}
      horn: {at: [0.3, 0.44, 0], turn: [0, 0, -68], mirror: true, mesh: {shape: cylinder, size: [0.3, 0.55, 0.3], profile: [1, 0.75], sides: 5, colour: c8b498, top: e4d8bc}}
      tip: {at: [0.76, 0.58, 0], turn: [10, 0, -6], mirror: true, mesh: {shape: cone, size: [0.25, 0.6, 0.25], sides: 5, colour: e4d8bc, top: ffffff}}
  arms:
    at: [1.08, 2.7, 0]
    limb: arm
    mirror: true
    children:
      arm: {at: [0.04, -1.25, 0], mesh: {shape: cylinder, size: [0.54, 1.3, 0.54], profile: [0.8, 1.1, 0.65, 0.9], sides: 6, colour: a098b0, top: 686078}}
      rune: {at: [0.04, -0.88, 0], mesh: {shape: cylinder, size: [0.62, 0.07, 0.62], sides: 6, colour: e060ff, glow: 1}}
      fist: {at: [0.04, -1.38, 0], mesh: {shape: ball, size: 0.56, sides: 6, colour: 787088}}
      pauldron: {at: [0.04, -0.1, 0], turn: [0, 0, -20], mesh: {shape: dome, size: [1.1, 0.6, 1.1], sides: 7, colour: 887c98, top: e8e0ec}}
      trim: {at: [0.02, -0.16, 0], turn: [0, 0, -20], mesh: {shape: cylinder, size: [1.16, 0.1, 1.16], sides: 7, colour: e0a838}}
      crystals: {at: [0.28, 0.3, -0.24], turn: [0, 0, -32], repeat: {count: 3, step: [0, 0, 0.24]}, mesh: {shape: cone, size: [0.22, 0.62, 0.22], sides: 4, colour: 9c28e0, top: ffb0ff, glow: 0.8}}
  right:
    at: [-1.08, 2.7, 0]
    limb: arm
    children:
      hand:
        at: [-0.04, -1.38, 0]
        turn: [38, -38, 0]
        limb: hand
        children:
          haft: {at: [0, -0.8, 0], mesh: {shape: cylinder, size: [0.15, 3.2, 0.15], sides: 5, colour: 2c2030}}
          head:
            at: [0, 1.85, 0]
            turn: 40
            children:
              blades: {at: [0.85, 0, 0], turn: [0, 0, 90], mirror: true, mesh: {size: [1.25, 0.85, 0.16], profile: [1, 0.5, 0.3], colour: a8a4c8, top: 70687c}}
              edges: {at: [0.85, 0, 0], turn: [0, 0, -90], mirror: true, mesh: {shape: dome, size: [1.35, 0.24, 0.17], colour: e060ff, top: ffd8ff, glow: 1}}
