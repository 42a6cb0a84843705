extends: last_one_out/lobby
children:
  stage:
    at: [0, 0, 4.5]
    mesh: {shape: cylinder, size: [5.6, 0.5, 5.6], sides: 12, colour: 8c2c2c, top: d04438}
    children:
      pedestal: {solid: {shape: cylinder, size: [3, 1.6, 3]}, mesh: {shape: cylinder, size: [3, 1.6, 3], profile: [1, 0.8, 0.8, 1], sides: 12, colour: d9902a, top: ffe070, glow: 0.2}}
      podium: {at: [0, 1.6, 0]}
      rail: {at: [0, 1.6, 1.3], repeat: {count: 4, turn: 90}, solid: {size: [3, 6, 0.3]}}
      braziers: {extends: props/brazier, at: [3.8, 0, 0], mirror: true}
      confetti:
        at: [0, 7.5, 0]
        emitters:
          red: &confetti {sprite: shard, colour: ff5040, count: 45, size: 0.3, life: 3.2, spread: 3.5, speed: 0.8, gravity: 1.4, spin: 300, shine: 0}
          gold: {<<: *confetti, colour: ffd040}
          green: {<<: *confetti, colour: 60e060, life: 3.6}
          blue: {<<: *confetti, colour: 50a0ff, life: 2.9}
