# Wet green stone, water along the walls and glowing mushrooms.
extends: dungeon/rooms/room
children:
  floor: {mesh: {tiles: [0.9, 0.9], vary: 0.16, colour: 648480}}
  walls:
    mesh: {colour: 588070, top: 506070}
    children:
      pillar: {mesh: {colour: 6c9480}}
      torches: {at: [5, 3, 0], children: {flame: {light: {strength: 0.6}}}}
      channel: {at: [0, 0.04, 1.1], mesh: {shape: floor, size: [13, 1, 2.2], tiles: [0.8, 0.55], gap: 0, vary: 0.1, colour: 2098b0, glow: 0.6}}
      kerb: {at: [0, 0, 2.3], mesh: {size: [13, 0.12, 0.3], tiles: [1, 0.3], vary: 0.1, colour: 88a498}}
      spout:
        at: [2.4, 3.4, 0.1]
        mirror: true
        mesh: {shape: ring, size: [1, 1, 0.24], colour: 88a498}
        children:
          fall: {at: [0, -3.4, 0.15], mesh: {size: [0.6, 3.4, 0.12], profile: [1.2, 0.8], colour: b0f0f8, top: 38a8c8, glow: 0.8}}
          spray:
            at: [0, -3.2, 0.4]
            light: {colour: 50d0e8, reach: 7, strength: 0.8}
            emitters:
              foam: {sprite: puff, colour: d8fcffb0, count: 6, size: 0.45, grow: 1.8, life: 0.7, spread: 0.3, speed: 0.5, rise: 0.6}
              drops: {sprite: streak, colour: e0fcff, count: 5, size: 0.8, life: 0.8, spread: 0.25, rise: -2, gravity: 4, offset: [0, 2.7, 0], facing: motion}
      vines: {at: [-6, 8, 0.1], turn: [0, 0, 180], repeat: {count: 7, step: [1.95, 0, 0]}, mesh: {shape: cone, size: [1.3, 3.2, 0.3], sides: 5, rough: 0.4, vary: 0.3, colour: 2c6038, top: 68b050}}
  mushrooms:
    at: [6.3, 0, 5.5]
    repeat: {count: 2, turn: 180}
    light: {colour: 70ffc0, reach: 5, strength: 0.8}
    children:
      clump:
        scatter: {count: 5, outer: 0.9, scale: [0.5, 1.5], seed: 2}
        mesh: {shape: cylinder, size: [0.2, 0.75, 0.2], profile: [1.2, 0.7], sides: 5, colour: d8e8d0}
        children:
          cap: {at: [0, 0.7, 0], mesh: {shape: dome, size: [0.85, 0.34, 0.85], smooth: true, colour: 20b894, top: b0ffdc, glow: 0.9}}
  spores:
    at: [0, 1.5, 0]
    emitters:
      drift: {sprite: orb, colour: 90ffd0, count: 16, size: 0.13, life: 6, spread: 6, rise: 0.25, orbit: 6}
