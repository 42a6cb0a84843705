sound: healer_aoe
gesture:
  seconds: 0.55
  joints: {right_spread: [50, 70, 65, 30], left_spread: [55, 80, 70, 30], twist: [-35, 30, 20, 6], hop: [10, 18, 10, 2], nod: [-8, -14, -10, -4]}
cast:
  sun: {sprite: star, colour: ffe070, size: 1.6, grow: 0.5, life: 0.4, spin: 200, offset: [0, 2.3, 0]}
area:
  rays: {sprite: streak, colour: ffe070, fade: ffa030, count: 20, size: 1.8, life: 0.55, rise: 3, offset: [0, 0.5, 0], facing: motion}
wave: ffe070a0
