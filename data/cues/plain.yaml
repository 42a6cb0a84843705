# Shown for an ability that has no cue, or whose cue has only sounds.
extends: moves/point
missile:
  head:
    orb: {sprite: orb, colour: c8e0ff, size: 0.6}
hit:
  flash: {sprite: star, colour: e0ecff, size: 1.1, grow: 0.4, life: 0.22}
wave: c8e0ffc0
