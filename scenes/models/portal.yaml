# Stones that float around a whirlpool, and drift apart as it weakens.
children:
  base: {mesh: {shape: cylinder, size: [4.4, 0.16, 3.4], profile: [1, 0.9], sides: 9, rough: 0.12, colour: 4c4060, top: 6c6084}}
  stain: {at: [0, 0.16, 0], mesh: {shape: cone, size: [2.9, 0.05, 2], sides: 12, smooth: true, colour: 7c58b4, top: f0b8ff, glow: 0.9}}
  glare:
    at: [0, 0.25, 0]
    emitters:
      pool: {colour: a040ffc0, size: 8, life: 2, shine: 0.3, facing: up}
  crystals:
    at: [1.75, 0, 0.55]
    mirror: true
    children:
      tall: {turn: [12, 0, -24], mesh: {shape: cylinder, size: [0.42, 1.35, 0.42], profile: [0.7, 0.9, 1, 0], sides: 5, colour: 6c24c4, top: f0a0ff, glow: 0.55}}
      short: {at: [-0.2, 0, 0.3], turn: [34, 0, 6], mesh: {shape: cylinder, size: [0.3, 0.8, 0.3], profile: [0.7, 1, 0], sides: 5, colour: 6c24c4, top: f0a0ff, glow: 0.55}}
  ring:
    at: [0, 2.3, 0]
    swirl: {size: [3.6, 3.6], colour: e478ff, deep: 3810a0}
    emitters:
      motes: {sprite: star, colour: f0b0ff, count: 22, size: 0.3, grow: 0.2, life: 1.8, spread: 3.2, speed: -1.3}
    children:
      stones:
        at: [0, 1.92, 0]
        repeat: {count: 12, turn: [0, 0, 30]}
        limb: float
        children:
          stone: {at: [0, -0.27, 0], mesh: {size: [1.02, 0.56, 0.7], profile: [0.8, 1, 0.85], rough: 0.22, vary: 0.16, colour: 7c58b4, top: 4c465c}}
          rune: {mesh: {shape: ball, size: [0.36, 0.5, 1.15], sides: 4, colour: 8cf0ff, glow: 1}}
