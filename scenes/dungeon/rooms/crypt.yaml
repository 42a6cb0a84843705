# Violet stone, tombs, candles and rift crystals.
extends: dungeon/rooms/room
children:
  floor: {mesh: {tiles: [1.5, 1.4], colour: 6c7070}}
  walls:
    mesh: {colour: 786c90, top: 504868}
    children:
      pillar: {mesh: {colour: 9084a8}}
      torches:
        at: [0, 3.2, 0.65]
        mirror: false
        children:
          flame:
            light: {colour: c080ff, reach: 8, strength: 1.2}
            emitters: {halo: {colour: a050ffa0}, tongues: {colour: d090ff, fade: 6020e0}}
      niches:
        at: [3.6, 1.9, 0.05]
        mirror: true
        repeat: {count: 2, step: [0, 1.5, 0]}
        mesh: {shape: panel, size: [3, 0.95, 1], colour: 1c1428}
        children:
          ledge: {at: [0, -0.12, 0.1], mesh: {size: [3.3, 0.14, 0.4], colour: 9084a8}}
          skulls: {at: [-1, 0.22, 0.1], repeat: {count: 4, step: [0.66, 0, 0]}, mesh: {shape: ball, size: 0.4, sides: 6, vary: 0.1, colour: b8ac94, top: fff4dc}, children: {sockets: {at: [0.08, 0, 0.15], mirror: true, mesh: {shape: ball, size: 0.11, sides: 4, colour: 1c1428, glow: 1, reach: near}}}}
      tombs:
        at: [-3.6, 0, 1]
        repeat: {count: 2, step: [7.2, 0, 0]}
        solid: {size: [2.8, 1.1, 1.3]}
        mesh: {size: [2.7, 0.9, 1.2], profile: [1, 0.9, 0.95], colour: 686078, top: 948ca8}
        children:
          lid: {at: [0, 0.9, 0], turn: 4, mesh: {size: [2.9, 0.24, 1.35], profile: [1, 0.85], colour: b0a8c0}}
          candles:
            at: [0.9, 1.14, 0.2]
            light: {colour: ffb060, reach: 4.5, strength: 0.6}
            children:
              candle:
                scatter: {count: 3, outer: 0.35, scale: [0.7, 1.2]}
                mesh: {size: [0.1, 0.3, 0.1], colour: fff0c8, glow: 0.7}
                emitters:
                  flame: {sprite: orb, colour: ffb040, size: 0.3, life: 0.3, offset: [0, 0.4, 0]}
  partition:
    children:
      crystals:
        at: [6.3, 0, -0.9]
        mirror: true
        light: {colour: d070ff, reach: 5, strength: 0.8}
        children:
          shard: {turn: [20, 0, 0], repeat: {count: 4, turn: 100, step: [0, -0.3, 0]}, mesh: {shape: cylinder, size: [0.6, 2.4, 0.6], profile: [0.6, 0.9, 1, 0], sides: 5, colour: 6c24c4, top: f0a0ff, glow: 0.7}}
  circle:
    at: [0, 0.03, 2.5]
    scale: [1, 0.1, 1]
    light: {colour: c8b0ff, reach: 7, strength: 0.6}
    children:
      ring: {turn: [90, 0, 0], mesh: {shape: ring, size: [6, 6, 0.1], sides: 24, colour: 9c68e0, glow: 0.8}}
      star: {at: [0, 0, 0.9], repeat: {count: 5, turn: 72}, mesh: {size: [5.5, 0.05, 0.07], colour: 9c68e0, glow: 0.8}}
