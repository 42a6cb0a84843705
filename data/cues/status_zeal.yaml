cast:
  rays: {sprite: streak, colour: ffd860, count: 3, size: 1, life: 0.6, spread: 0.7, rise: 3, offset: [0, 0.3, 0], facing: motion}
