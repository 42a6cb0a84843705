extends: moves/invoke
sound: healer_ult
cast:
  sun: {sprite: orb, colour: ffd860, size: 1.2, grow: 2, life: 1.1, rise: 1.5, offset: [0, 2.9, 0]}
  rays: {sprite: star, colour: ffc840, size: 3.4, grow: 1.3, life: 1.1, rise: 1.5, spin: 90, offset: [0, 2.9, 0]}
  crosses: {sprite: plus, colour: 80f080, fade: ffe070, count: 24, size: 0.6, life: 1.5, spread: 4, speed: 1.5, rise: 2, orbit: 90, shine: 0.2}
area:
  beams: {sprite: streak, colour: fff0a0, count: 60, size: 3.2, life: 1.1, rise: 3, offset: [0, 1, 0], facing: motion}
wave: fff0a0
