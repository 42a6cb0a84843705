sound: boss_nova
impact_sound: boss_nova_impact
gesture:
  joints:
    right_spread: [-5, -15, -20, -22, -24, -26, -28, -30, 95, 90, 45]
    left_spread: [-5, -15, -20, -22, -24, -26, -28, -30, 95, 90, 45]
    right_arm: [30, 55, 65, 70, 70, 70, 70, 70, 15, 15, 8]
    left_arm: [30, 55, 65, 70, 70, 70, 70, 70, 15, 15, 8]
    lean: [8, 15, 20, 23, 25, 27, 29, 31, -22, -18, -8]
    hop: [3, 8, 14, 20, 26, 32, 38, 44, 0, 0, 0]
cast:
  gathering: {sprite: star, colour: f0a0ff, count: 50, size: 0.7, life: 2.1, spread: 7, speed: -2.8, orbit: 110, offset: [0, 1.8, 0]}
  core: {sprite: orb, colour: d050ff, size: 0.5, grow: 7, life: 2.2, offset: [0, 2.6, 0.8]}
area:
  shell: {sprite: bubble, colour: d060ff, size: 3, grow: 3.8, life: 0.4, offset: [0, 1.5, 0]}
  rays: {sprite: streak, colour: f0a0ff, count: 40, size: 3, life: 0.6, rise: 7, offset: [0, 0.8, 0], facing: motion}
wave: f090ff
shake: 0.18
