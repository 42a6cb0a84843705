extends: moves/point
sound: shaman_bolt
missile:
  speed: 26
  head:
    hex: {sprite: orb, colour: a0e020, size: 0.9, shine: 0.2}
  trail:
    fumes: {sprite: puff, colour: a0e020c0, fade: 603090, count: 16, size: 0.45, grow: 1.4, life: 0.5, spread: 0.1, shine: 0.1}
hit:
  splash: {sprite: orb, colour: a0e020, count: 10, size: 0.32, life: 0.5, speed: 2.6, rise: 2, gravity: 10, shine: 0.2}
