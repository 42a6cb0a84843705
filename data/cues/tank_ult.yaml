extends: moves/invoke
sound: tank_ult
cast:
  seal: {sprite: ring, colour: ffd050, size: 7, grow: 0.3, life: 0.5, offset: [0, 0.1, 0], facing: up}
  rays: {sprite: streak, colour: ffd860, count: 22, size: 2.4, life: 0.8, spread: 1.5, rise: 5, orbit: 200, facing: motion}
  plates: {sprite: shard, colour: ffe8a0, count: 14, size: 0.5, life: 0.6, spread: 3, speed: -3.5, spin: 200, offset: [0, 1, 0]}
