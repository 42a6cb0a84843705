extends: moves/hurl
sound: damage_aoe
area:
  shards: {sprite: shard, colour: e8faff, fade: 58a8f0, count: 40, size: 0.6, life: 0.7, rise: 4, gravity: 10, spin: 300}
wave: 9cdcff
