# The shell of a room, 14 m long around its origin, with the partition at its far end.
children:
  floor: {mesh: {shape: floor, size: [15, 1, 14], tiles: [1.25, 1], gap: 0.045, vary: 0.12, colour: 8c8480}}
  walls:
    at: [7.5, 0, 0]
    turn: -90
    repeat: {count: 2, turn: 180}
    mesh: {shape: panel, size: [14, 8, 1], tiles: [1.4, 0.8], gap: 0.06, vary: 0.14, colour: 94867c, top: 645c68}
    children:
      core: {at: [0, 0, -0.55], mesh: {size: [14, 8.1, 1], colour: 48444c}}
      merlons: {at: [-5.25, 8.1, -0.5], repeat: {count: 4, step: [3.5, 0, 0]}, mesh: {size: [1.9, 0.9, 1], vary: 0.1, colour: 68606c}}
      pillar:
        at: [0, 0, 0.3]
        solid: {size: [1.2, 8, 0.7]}
        mesh: {size: [1.1, 8.4, 0.7], tiles: [1.1, 0.9], vary: 0.1, colour: a4988c, top: 746c78}
        children:
          plinth: {mesh: {size: [1.5, 0.7, 1], profile: [1, 1, 0.8], colour: 78706c}}
      torches: {extends: props/torch, at: [3.5, 3, 0], mirror: true}
  partition:
    at: [0, 0, 7]
    children:
      halves:
        at: [-5.25, 0, 0]
        repeat: {count: 2, step: [10.5, 0, 0]}
        solid: {size: [4.5, 8, 1]}
        mesh: {size: [4.5, 8, 1], tiles: [1.4, 0.8], gap: 0.06, vary: 0.14, colour: 94867c, top: 645c68}
      jambs: {at: [3.3, 0, 0], mirror: true, mesh: {size: [0.7, 5.4, 1.3], tiles: [1.3, 0.9], vary: 0.08, colour: b8ac98}}
      arch:
        at: [0, 5.3, 0]
        turn: [0, 0, 81.8]
        children:
          stones: {at: [0, 2.95, 0], repeat: {count: 11, turn: [0, 0, -16.36]}, mesh: {size: [1.06, 0.85, 1.3], profile: [0.8, 1], vary: 0.1, colour: b8ac98}}
  rubble: {at: [6.3, 0, 4], repeat: {count: 2, turn: 180}, children: {stones: {scatter: {count: 6, outer: 1.1, scale: [0.5, 1.3]}, mesh: {shape: dome, size: [0.55, 0.26, 0.45], sides: 5, rough: 0.3, vary: 0.15, colour: 88807c}}}}
