extends: moves/roar
gesture: {seconds: 1.4}
cast:
  ring: {sprite: ring, colour: ff4020, size: 2, grow: 7, life: 0.8, offset: [0, 0.1, 0], facing: up}
  flames: {sprite: flame, colour: ff8030, fade: d01010, count: 24, size: 1.6, grow: 0.3, life: 1.1, spread: 2, rise: 4.5, orbit: 200, shine: 0.3}
shake: 0.15
