extends: moves/swing
sound: boss_attack
gesture: {seconds: 0.75}
hit:
  cut: {sprite: slash, colour: e060ff, size: 2.8, grow: 1.3, life: 0.28, spin: 320}
