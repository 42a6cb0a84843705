sound: boss_bolt
gesture:
  seconds: 0.7
  joints: {left_arm: [85, 90, 80, 35], twist: [-22, -28, -22, -8], lean: [5, 8, 5, 2]}
missile:
  speed: 30
  head:
    bolt: {sprite: orb, colour: c040ff, size: 1.4, shine: 0.2}
  trail:
    shards: {sprite: star, colour: e080ff, fade: 6020e0, count: 24, size: 0.7, grow: 0.2, life: 0.45, spread: 0.25}
hit:
  ring: {sprite: ring, colour: d060ff, size: 0.8, grow: 3, life: 0.3}
