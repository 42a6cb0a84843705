# The landlord, with an apron and a mug.
extends: models/hero
children:
  torso:
    children:
      chest: {mesh: {size: [0.74, 0.68, 0.6], profile: [0.85, 1, 0.95, 0.8, 0.35], colour: 2c6c64, top: 48988c}}
      belt: null
      buckle: null
      apron: {at: [0, 0.12, 0.2], mesh: {shape: ball, size: [0.52, 0.66, 0.28], smooth: true, colour: fff4dc}}
  head:
    children:
      hair: {at: [0, 0.2, -0.07], turn: [-80, 0, 0], mesh: {size: [0.6, 0.24, 0.36], colour: b85820, top: d87830}}
      beard: {at: [0, 0.04, 0.14], mesh: {shape: ball, size: [0.44, 0.3, 0.32], smooth: true, colour: b85820, top: d87830}}
      brows: {at: [0.11, 0.33, 0.22], mirror: true, mesh: {size: [0.13, 0.04, 0.05], colour: b85820}}
  arms: {at: [0.36, 1.08, 0], turn: [-62, -14, 0], children: {sleeve: {mesh: {colour: fff4dc}}}}
  mug: {at: [-0.24, 0.84, 0.48], mesh: {shape: cylinder, size: [0.18, 0.24, 0.18], colour: c88830, top: fff4dc}}
