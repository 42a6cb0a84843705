hit:
  flames: {sprite: flame, colour: ff6828, fade: b01010, count: 5, size: 1.2, grow: 0.3, life: 0.8, spread: 1.4, rise: 2.4, shine: 0.3}
