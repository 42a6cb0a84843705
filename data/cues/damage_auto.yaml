extends: moves/point
sound: damage_auto
missile:
  speed: 42
  head:
    spark: {sprite: orb, colour: ffa030, size: 0.6}
  trail:
    embers: {sprite: orb, colour: ff9030, fade: ff3010, count: 14, size: 0.3, grow: 0.2, life: 0.24, spread: 0.06}
hit:
  flash: {sprite: star, colour: ffb040, size: 1.2, grow: 0.4, life: 0.2}
