groups: [portals]
actor:
  name: {en: Portal, de: Portal}
  stats: portal
  model: models/portal
portal:
  gate: portal/gate
  radius: 20
  waves:
    first: {health: 85, enemies: {enemy/enemy: 1}}
    second: {health: 70, enemies: {enemy/enemy: 2}}
    third: {health: 55, enemies: {enemy/enemy: 1, enemy/archer: 1}}
    fourth: {health: 40, enemies: {enemy/enemy: 2}}
    fifth: {health: 25, enemies: {enemy/archer: 2}}
    last: {health: 10, enemies: {enemy/enemy: 2}}
