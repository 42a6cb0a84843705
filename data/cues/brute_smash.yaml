extends: moves/smash
sound: brute_smash
impact_sound: brute_smash_impact
area:
  dust: {sprite: puff, colour: b89878c0, count: 12, size: 1.2, grow: 1.8, life: 0.8, rise: 1, offset: [0, 0.2, 0], shine: 0}
  stones: {sprite: shard, colour: 786050, count: 20, size: 0.5, life: 0.8, speed: 1, rise: 7, gravity: 18, spin: 400, shine: 0}
wave: ff9050
shake: 0.1
