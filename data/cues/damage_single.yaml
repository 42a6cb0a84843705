extends: moves/hurl
sound: damage_single
cast:
  flare: {sprite: orb, colour: ff9030, size: 1.4, grow: 0.3, life: 0.2, offset: [-0.2, 1.3, 0.7]}
missile:
  speed: 32
  head:
    ball: {sprite: orb, colour: ff7818, size: 1.5, shine: 0.2}
  trail:
    flames: {sprite: puff, colour: ffb030, fade: e02808, count: 30, size: 0.85, grow: 0.25, life: 0.4, spread: 0.15, rise: 0.8, shine: 0.3}
hit:
  flash: {sprite: orb, colour: ff9020, size: 3, grow: 0.6, life: 0.24}
  flames: {sprite: flame, colour: ffb830, fade: f03008, count: 12, size: 1, grow: 0.3, life: 0.55, speed: 3, rise: 1.6, shine: 0.3}
