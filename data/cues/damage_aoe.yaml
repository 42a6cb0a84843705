extends: moves/hurl
sound: damage_aoe
area:
  flash: {sprite: orb, colour: ff8820, size: 5, grow: 1.3, life: 0.25, offset: [0, 0.8, 0]}
  flames: {sprite: flame, colour: ff9c20, fade: e82808, count: 30, size: 1.7, grow: 0.4, life: 0.65, rise: 3, offset: [0, 0.5, 0], shine: 0.25}
  sparks: {sprite: streak, colour: ffc860, count: 16, size: 0.7, life: 0.8, speed: 2, rise: 8, gravity: 12, facing: motion}
wave: ff7020f0
