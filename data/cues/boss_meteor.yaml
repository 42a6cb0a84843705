sound: boss_meteor
impact_sound: boss_meteor_impact
gesture:
  seconds: 1.2
  joints: {left_arm: [130, 165, 165, 165, 80], left_spread: [15, 20, 20, 20, 10], nod: [-15, -25, -25, -20, -8], lean: [-5, -9, -9, -8, -3]}
missile:
  speed: 22
  head:
    fire: {sprite: orb, colour: b030ff, size: 3.4, shine: 0.2}
    crystal: {sprite: shard, colour: 381060, size: 1.5, spin: 300, shine: 0}
  trail:
    flames: {sprite: puff, colour: e080ff, fade: 4010b0, count: 24, size: 1.5, grow: 0.25, life: 0.45, spread: 0.25, shine: 0.3}
area:
  flash: {sprite: orb, colour: c050ff, size: 5, grow: 1.3, life: 0.28, offset: [0, 0.8, 0]}
  crystals: {sprite: shard, colour: f0a0ff, fade: 6020c0, count: 24, size: 0.6, life: 0.9, speed: 3, rise: 8, gravity: 18, spin: 400, shine: 0.2}
wave: d060ff
shake: 0.1
