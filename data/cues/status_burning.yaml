hit:
  flames: {sprite: flame, colour: ffb030, fade: f03008, count: 3, size: 0.65, grow: 0.3, life: 0.6, spread: 0.4, rise: 1.5, shine: 0.3}
