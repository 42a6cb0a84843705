extends: moves/swing
sound: brute_attack
gesture: {seconds: 0.7}
hit:
  thud: {sprite: star, colour: ffb070, size: 1.9, grow: 0.5, life: 0.25}
  dust: {sprite: puff, colour: c8b090a0, count: 5, size: 0.6, grow: 1.8, life: 0.45, speed: 2, shine: 0}
