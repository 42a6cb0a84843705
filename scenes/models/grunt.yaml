# A rift imp: a big horned head, bat wings and claws.
children:
  legs:
    at: [0.15, 0.42, 0]
    limb: leg
    mirror: true
    children:
      shank: {turn: [180, 0, 0], mesh: {shape: cone, size: [0.26, 0.48, 0.28], sides: 6, smooth: true, colour: 7a36a4, top: 40205c}}
      hoof: {at: [0, -0.42, 0.04], mesh: {shape: dome, size: [0.18, 0.12, 0.28], sides: 6, smooth: true, colour: 2c1838, reach: near}}
  torso:
    at: [0, 0.42, 0]
    limb: torso
    children:
      body: {at: [0, 0.18, 0], mesh: {shape: ball, size: [0.58, 0.6, 0.5], smooth: true, colour: 6a2c98, top: a04ecc}}
      belly: {at: [0, 0.15, 0.12], mesh: {shape: ball, size: [0.38, 0.4, 0.3], sides: 6, smooth: true, colour: e096d8, reach: near}}
      wings: {at: [0.42, 0.48, -0.27], turn: [0, 25, -55], mirror: true, mesh: {shape: ball, size: [0.46, 0.8, 0.05], sides: 4, colour: 48206c, top: d4489c}}
  head:
    at: [0, 0.8, 0.05]
    limb: head
    children:
      skull: {at: [0, 0.22, 0.03], mesh: {shape: ball, size: [0.68, 0.54, 0.56], sides: 9, smooth: true, colour: 8a3cb8, top: b862e0}}
      horns: {at: [0.17, 0.4, 0.04], turn: [8, 0, -24], mirror: true, mesh: {shape: cone, size: [0.17, 0.34, 0.17], sides: 5, smooth: true, colour: d8b088, top: fff4dc}}
      ears: {at: [0.28, 0.22, 0], turn: [0, 0, -76], mirror: true, mesh: {shape: cone, size: [0.2, 0.32, 0.08], sides: 4, colour: a04ecc, top: e878c0, reach: near}}
      eyes: {at: [0.13, 0.26, 0.27], turn: [0, 20, 22], mirror: true, mesh: {shape: ball, size: [0.18, 0.11, 0.07], sides: 5, colour: ffe23c, glow: 1}}
      mouth: {at: [0, 0.11, 0.245], mesh: {shape: ball, size: [0.32, 0.1, 0.1], sides: 6, colour: 28102c, reach: near}}
      fangs: {at: [0.08, 0.08, 0.29], mirror: true, mesh: {shape: cone, size: [0.06, 0.1, 0.04], sides: 3, colour: ffffff, glow: 0.6, reach: near}}
  arms:
    at: [0.3, 0.74, 0.03]
    limb: arm
    mirror: true
    children:
      arm: {at: [0.03, -0.4, 0.03], mesh: {shape: cone, size: [0.22, 0.5, 0.22], sides: 6, smooth: true, colour: 582884, top: a04ecc}}
      claws: {at: [-0.02, -0.38, 0.06], turn: [150, 0, 0], repeat: {count: 3, step: [0.055, 0, 0]}, mesh: {shape: cone, size: [0.06, 0.19, 0.06], sides: 3, colour: fff4dc, reach: near}}
  tail:
    at: [0, 0.42, -0.18]
    limb: tail
    children:
      whip: {turn: [-100, 0, 0], mesh: {shape: cone, size: [0.13, 0.6, 0.13], sides: 4, smooth: true, colour: 6a2c98, top: d4489c, reach: near}}
