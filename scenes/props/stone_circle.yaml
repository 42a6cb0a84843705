patch: {colour: a8a078, width: 7}
children:
  stones:
    at: [0, 0, 4.6]
    repeat: {count: 7, turn: 51.4}
    solid: {size: [1.3, 3.6, 0.9]}
    mesh: {size: [1.4, 3.8, 0.95], profile: [1, 0.95, 0.6], rough: 0.2, vary: 0.12, colour: 687464, top: b8b4b0}
    children:
      rune: {at: [0, 2, -0.36], mesh: {shape: ball, size: [0.36, 0.8, 0.3], sides: 4, colour: 80f0e8, glow: 1}}
  altar:
    solid: {shape: cylinder, size: [2, 0.6, 2]}
    mesh: {shape: cylinder, size: [2, 0.6, 2], profile: [1, 0.85], sides: 7, colour: 8c8888}
    emitters:
      wisps: {sprite: orb, colour: 80f0e8, count: 9, size: 0.22, life: 4, spread: 1.6, rise: 0.8, orbit: 50, offset: [0, 0.7, 0]}
