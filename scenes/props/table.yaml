solid: {shape: cylinder, size: [1.7, 0.85, 1.7]}
mesh: {shape: cylinder, size: [0.8, 0.76, 0.8], profile: [1, 0.3, 0.5], sides: 6, colour: 5c3824}
children:
  top: {at: [0, 0.75, 0], mesh: {shape: cylinder, size: [1.7, 0.1, 1.7], sides: 12, colour: 84502c, top: b47c44}}
  stools: {at: [1.15, 0, 0], repeat: {count: 3, turn: 120}, mesh: {shape: cylinder, size: [0.48, 0.45, 0.48], profile: [0.8, 0.5, 0.5, 1], sides: 7, colour: 5c3824, top: a06c3c}}
  mugs: {at: [0.5, 0.85, 0.1], repeat: {count: 2, turn: 140}, mesh: {shape: cylinder, size: [0.17, 0.22, 0.17], sides: 6, colour: c88830, top: fff4dc, reach: near}}
  candle:
    at: [0, 0.85, 0]
    mesh: {shape: cylinder, size: [0.1, 0.24, 0.1], sides: 5, colour: fff0c8, glow: 0.7}
    emitters:
      flame: {sprite: flame, colour: ffb030, size: 0.22, life: 0.3, offset: [0, 0.34, 0]}
      halo: {colour: ffa04070, size: 0.9, life: 0.4, offset: [0, 0.34, 0], shine: 0.9}
