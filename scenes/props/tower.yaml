solid: {shape: cylinder, size: [6, 14, 6]}
children:
  walls: {at: [0, 0, 2.5], repeat: {count: 8, turn: 45}, mesh: {shape: panel, size: [2.1, 12, 1], tiles: [1.05, 0.75], vary: 0.13, colour: 88848c, top: bcb4a8}}
  foot: {mesh: {shape: cylinder, size: [6.4, 1.2, 6.4], profile: [1, 0.88], colour: 78747c}}
  gallery: {at: [0, 11.4, 0], mesh: {shape: cylinder, size: [6.8, 1.6, 6.8], profile: [0.8, 1, 1], colour: 948c88, top: b8b0a4}}
  roof: {at: [0, 13, 0], mesh: {shape: cylinder, size: [7.4, 6, 7.4], profile: [1, 0.5, 0.22, 0], colour: 28508c, top: 4c88d0}}
  pennant: {at: [0, 19, 0], turn: [0, 0, -90], mesh: {shape: cone, size: [0.9, 2.4, 0.08], sides: 4, sway: 0.3, colour: f0bc3c}}
  door: {at: [0, 0, 2.85], mesh: {size: [1.4, 2.7, 0.4], colour: 58341e}}
  slits: {at: [0, 6, 2.5], repeat: {count: 3, turn: 45, step: [0, 1.6, 0]}, mesh: {size: [0.45, 1.2, 0.16], colour: ffc860, glow: 1}}
  banner: {extends: props/banner, at: [0, 10.8, 2.55]}
