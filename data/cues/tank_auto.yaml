extends: moves/swing
sound: tank_auto
hit:
  cut: {sprite: slash, colour: cfe4ff, size: 1.5, grow: 1.3, life: 0.2, spin: -420}
  sparks: {sprite: streak, colour: ffe090, count: 4, size: 0.55, life: 0.28, speed: 5, rise: 1.5, gravity: 10, facing: motion}
