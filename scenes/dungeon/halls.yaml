# 15 m wide and 90 m long: x runs from -7.5 to 7.5, and z from 0 to 90. The roof fell in long ago.
atmosphere: {zenith: 0a0c24, horizon: 28244c, haze: 60, sunlight: 586488, skylight: 686c88, bounce: 54484c, bearing: 160, elevation: 62}
children:
  sides: {at: [-8, 0, 45], repeat: {count: 2, step: [16, 0, 0]}, solid: {size: [1, 8, 92]}}
  ends: {at: [0, 0, -0.5], repeat: {count: 2, step: [0, 0, 91]}, solid: {size: [15, 8, 1]}}
  entrance:
    extends: dungeon/rooms/room
    at: [0, 0, 5]
    children:
      floor: {mesh: {size: [15, 1, 10]}}
      walls:
        mesh: {size: [10, 8, 1]}
        children:
          core: {mesh: {size: [10, 8.1, 1]}}
          merlons: {at: [-3.5, 8.1, -0.5], repeat: {count: 3}}
          torches: {at: [0, 3, 0.65], mirror: false}
      partition: {at: [0, 0, 5], children: {torches: {extends: props/torch, at: [4.6, 3, -0.5], turn: 180, mirror: true}}}
      rubble: {at: [6.3, 0, 3]}
      back: {at: [0, 0, -5], mesh: {shape: panel, size: [15, 8, 1], tiles: [1.4, 0.8], gap: 0.06, vary: 0.14, colour: 94867c, top: 645c68}}
      gate_light: {at: [0, 2, -3], light: {colour: ffc870, reach: 8}}
  guardroom: {extends: dungeon/rooms/guardroom, at: [0, 0, 17]}
  cistern: {extends: dungeon/rooms/cistern, at: [0, 0, 31]}
  crypt: {extends: dungeon/rooms/crypt, at: [0, 0, 45]}
  forge: {extends: dungeon/rooms/forge, at: [0, 0, 59]}
  arena: {extends: dungeon/rooms/arena, at: [0, 0, 78]}
