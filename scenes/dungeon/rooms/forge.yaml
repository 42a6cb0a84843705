# Black stone, molten metal and anvils.
extends: dungeon/rooms/room
children:
  floor: {mesh: {tiles: [1, 0.7], vary: 0.18, colour: 685c5c}}
  walls:
    mesh: {tiles: [1, 0.55], colour: 84584c, top: 443c48}
    children:
      pillar: null
      torches: {at: [5.2, 3, 0], children: {flame: {light: {strength: 0.7}}}}
      melt: {at: [0, 0.04, 0.7], mesh: {shape: floor, size: [13, 1, 1.4], tiles: [0.6, 0.45], gap: 0, vary: 0.22, colour: ff7818, glow: 1}}
      kerb: {at: [0, 0, 1.55], solid: {size: [13, 0.3, 0.4]}, mesh: {size: [13, 0.3, 0.4], tiles: [0.9, 0.4], vary: 0.12, colour: 504848}}
      heat:
        at: [3.6, 0.6, 0.9]
        mirror: true
        light: {colour: ff7030, reach: 6, strength: 1.1}
        emitters:
          embers: {sprite: orb, colour: ffa030, count: 7, size: 0.13, life: 2.4, spread: 1.2, speed: 0.2, rise: 1.4}
      furnace:
        at: [0, 0, 0.8]
        solid: {size: [3.4, 8, 1.7]}
        mesh: {size: [3.4, 3.2, 1.7], tiles: [0.8, 0.5], vary: 0.15, colour: 6c5450}
        children:
          hood: {at: [0, 3.2, 0], mesh: {size: [3.7, 5.4, 1.9], profile: [1, 0.5, 0.45, 0.45], colour: 585058, top: 383440}}
          mouth: {at: [0, 0.7, 0.88], mesh: {shape: dome, size: [2.1, 1.8, 0.1], sides: 12, colour: ffd050, top: d03008, glow: 1}}
          bars: {at: [-0.6, 0.7, 0.95], repeat: {count: 4, step: [0.4, 0, 0]}, mesh: {size: [0.09, 1.65, 0.06], colour: 201c20}}
          fire: {extends: props/fire, at: [0, 0.9, 1.1], light: {colour: ff8840, reach: 9}}
      chains: {at: [3, 3.8, 0.5], mirror: true, repeat: {count: 12, step: [0, 0.36, 0]}, mesh: {shape: ball, size: [0.2, 0.46, 0.12], sides: 4, colour: 585460}}
  anvils:
    at: [6.1, 0, 5.6]
    repeat: {count: 2, turn: 180}
    solid: {size: [1.1, 1.1, 0.8]}
    mesh: {size: [1.1, 1.1, 0.6], profile: [1, 0.5, 0.45, 1.1, 1.1], colour: 484450, top: 9c9ca8}
    children:
      horn: {at: [-0.55, 0.95, 0], turn: [0, 0, 90], mesh: {shape: cone, size: [0.3, 0.6, 0.4], sides: 5, colour: 9c9ca8}}
