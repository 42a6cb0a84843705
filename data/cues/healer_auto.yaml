sound: healer_auto
missile:
  speed: 30
  trail:
    motes: {sprite: star, colour: b0ffa0, count: 8, size: 0.26, grow: 0.2, life: 0.4, spread: 0.12}
hit:
  mote: {sprite: star, colour: c0ffa8, count: 2, size: 0.3, grow: 0.3, life: 0.7, spread: 0.6, rise: 0.9}
