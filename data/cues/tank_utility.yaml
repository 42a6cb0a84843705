extends: moves/roar
sound: tank_utility
cast:
  shout: {sprite: ring, colour: ff5030, count: 3, size: 1.4, grow: 4.5, life: 0.55, offset: [0, 1.4, 0]}
wave: ff5030c0
