# The Gatewarden's hall, 24 m long around its origin.
extends: dungeon/rooms/room
children:
  partition: null
  floor: {mesh: {size: [15, 1, 24], tiles: [1.5, 1.5], gap: 0.045, colour: 5c646c}}
  walls:
    mesh: {size: [24, 8, 1], colour: 60646c, top: 3c3c50}
    children:
      core: {mesh: {size: [24, 8.1, 1]}}
      merlons: {at: [-10.5, 8.1, -0.5], repeat: {count: 7}}
      torches: null
      pillar:
        at: [-9, 0, 0.3]
        repeat: {count: 4, step: [6, 0, 0]}
        mesh: {size: [1.1, 9.5, 0.7]}
        children:
          spike: {at: [0, 9.5, 0], mesh: {shape: cone, size: [1, 2, 0.8], sides: 4, colour: 8c30d8, top: f8b8ff, glow: 0.8}}
          banner: {extends: props/banner, at: [0, 7, 0.36], scale: [0.8, 1.2, 1], children: {cloth: {mesh: {colour: 6c2c9c, top: 401c68}}}}
      braziers: {extends: props/brazier, at: [-6, 0, 0.9], repeat: {count: 3, step: [6, 0, 0]}, children: {fire: {light: {strength: 1}}}}
  seal:
    at: [0, 0.03, 2]
    scale: [1, 0.1, 1]
    children:
      outer: {turn: [90, 0, 0], mesh: {shape: ring, size: [10.5, 10.5, 0.3], sides: 32, colour: 8c949c}}
      inner: {turn: [90, 0, 0], mesh: {shape: ring, size: [4, 4, 0.16], sides: 20, colour: 8c949c}}
      rays: {at: [0, 0, 2.2], turn: [90, 0, 0], repeat: {count: 8, turn: 45}, mesh: {shape: cone, size: [1.2, 2.6, 0.2], sides: 4, colour: 3c4050}}
  moonbeam: {at: [0, 6, -1], light: {colour: e0e8ff, reach: 15, strength: 0.55}}
  great_gate:
    at: [0, 0, 12]
    turn: 180
    mesh: {shape: panel, size: [15, 11, 1], tiles: [1.5, 0.9], gap: 0.06, vary: 0.14, colour: 484858, top: 2c2c40}
    children:
      core: {at: [0, 0, -0.55], mesh: {size: [17, 11.1, 1], colour: 48444c}}
      frame: {at: [0, 4.8, 0.1], mesh: {shape: ring, size: [8.8, 8.8, 0.7], sides: 16, colour: a87c30, top: e8b848}}
      spikes: {at: [0, 4.8, 0.1], children: {spike: {at: [0, 4.3, 0], repeat: {count: 12, turn: [0, 0, 30]}, mesh: {shape: cone, size: [0.9, 1.3, 0.5], sides: 4, colour: 9c90b0}}}}
      void:
        at: [0, 4.8, 0.06]
        turn: [90, 0, 0]
        mesh: {shape: cylinder, size: [7.6, 0.06, 7.6], profile: [1, 0.6, 0.25, 0], sides: 16, smooth: true, colour: 200848, top: e890ff, glow: 1}
      glare:
        at: [0, 4.8, 1.5]
        light: {colour: c070ff, reach: 11, strength: 1}
        emitters:
          motes: {sprite: star, colour: f0b0ff, count: 18, size: 0.5, grow: 0.2, life: 2.4, spread: 4.5, speed: -1.4}
