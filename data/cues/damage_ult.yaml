extends: moves/invoke
sound: damage_ult
impact_sound: damage_ult_impact
cast:
  seal: {sprite: ring, colour: ff7020, size: 1, grow: 3.5, life: 0.7, offset: [0, 0.1, 0], facing: up}
  flames: {sprite: flame, colour: ffb030, fade: f03008, count: 14, size: 0.7, grow: 0.3, life: 0.8, spread: 1.1, rise: 3, orbit: 360}
missile:
  speed: 24
  head:
    fire: {sprite: orb, colour: ff6810, size: 4.6, shine: 0.2}
    rock: {sprite: puff, colour: 582010, size: 2, spin: 300, shine: 0}
  trail:
    smoke: {sprite: puff, colour: 504040a0, count: 14, size: 1.6, grow: 1.5, life: 0.9, spread: 0.3, shine: 0}
    flames: {sprite: puff, colour: ffb830, fade: e02808, count: 26, size: 2, grow: 0.25, life: 0.4, spread: 0.3, shine: 0.3}
area:
  scorch: {sprite: puff, colour: 201008b0, size: 8, life: 2.2, offset: [0, 0.07, 0], shine: 0, facing: up}
  flash: {sprite: orb, colour: ffa030, size: 7, grow: 1.3, life: 0.3, offset: [0, 1, 0]}
  flames: {sprite: flame, colour: ff9c20, fade: e02008, count: 30, size: 2.3, grow: 0.3, life: 0.85, speed: 1.5, rise: 3.5, offset: [0, 0.6, 0], shine: 0.25}
  stones: {sprite: shard, colour: ff9030, fade: 402018, count: 24, size: 0.5, life: 1.1, speed: 3, rise: 10, gravity: 18, spin: 400, shine: 0}
wave: ffa040
shake: 0.16
