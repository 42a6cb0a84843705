extends: moves/invoke
sound: shaman_mend
missile:
  speed: 40
  trail:
    thread: {sprite: orb, colour: 40e8b0, count: 26, size: 0.35, grow: 0.3, life: 0.7}
hit:
  crosses: {sprite: plus, colour: 40e8b0, count: 7, size: 0.55, life: 1, spread: 0.9, rise: 1.6, shine: 0.2}
