# It hangs from the node.
children:
  cord: {at: [0, -0.5, 0], mesh: {size: [0.03, 0.5, 0.03], colour: 2b2b33, reach: horizon}}
  shade: {extends: chameleon/props/drum, at: [0, -0.85, 0], scale: [0.9, 0.35, 0.9], mesh: {colour: ffe0a0, profile: [1, 0.7], glow: 0.7, reach: horizon}}
  glow: {at: [0, -1.4, 0], light: {colour: ffe4c0, reach: 11, strength: 0.24}}
