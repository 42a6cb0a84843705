# Players keep within 50 m of the tavern along x and z. Portals need the ring from 20 m to 40 m mostly open.
atmosphere: {}
lawn: {colour: 5c9c38, mottle: 8cb844}
children:
  arrival: {at: [0, 0, 1], arrival: {}}
  portals:
    portal_spawner:
      portals: {rift: portal/portal}
  boundary:
    at: [0, 0, 51]
    repeat: {count: 4, turn: 90}
    solid: {size: [104, 20, 2]}
    children:
      hedge: {at: [-49, 0.5, 0.4], repeat: {count: 26, step: [3.9, 0, 0]}, mesh: {shape: ball, size: [5.2, 3.6, 3], sides: 6, rough: 0.3, vary: 0.16, colour: 2c6030, top: 68a440}}
      woods:
        at: [-50, 0, 5]
        repeat: {count: 11, step: [10, 0, 0]}
        children:
          pine: {at: [0, 0.5, 0], repeat: {count: 2, step: [0, 4, 0]}, mesh: {shape: cone, size: [5.4, 7, 5.4], sides: 6, rough: 0.15, vary: 0.14, colour: 205838, top: 54984c}}
          oak: {at: [5, 3.6, 1], mesh: {shape: ball, size: [7.5, 8, 7], sides: 7, rough: 0.28, vary: 0.22, colour: 306830, top: 94bc44}}
  tavern: {extends: props/tavern}
  chameleon: {extends: chameleon/props/station, at: [5.5, 0, 3], turn: -90, station: {game: chameleon}}
  last_one_out: {extends: last_one_out/station, at: [5.5, 0, -3], turn: -90}
  dummy: {extends: training/dummy, at: [8, 0, 13], turn: -90}

  yard: {at: [0, 0, 11], patch: {colour: d0ac74, width: 10, path: [[3, 1], [-3, 1]]}}
  foundation: {at: [-4, 0, -2.5], patch: {colour: a08858, width: 10, path: [[8, 0], [8, 5], [0, 5]]}}
  south_road: {at: [0, 0, 12], patch: {colour: d0ac74, width: 3.4, path: [[1, 8], [-2, 16], [-1, 23], [4, 29], [9, 31]]}}
  east_road: {at: [3, 0, 12], patch: {colour: d0ac74, width: 2.8, path: [[9, -1], [16, -7], [21, -18], [26, -34], [34, -46]]}}
  west_road: {at: [-3, 0, 12], patch: {colour: d0ac74, width: 2.8, path: [[-9, 0], [-16, -5], [-19, -16], [-18, -28], [-18, -39], [-24, -47], [-32, -49]]}}
  circle_path: {at: [-16, 0, 10], patch: {colour: c4a870, width: 1.8, path: [[-5, 8], [-13, 14], [-21, 26]]}}
  camp_path: {at: [14, 0, 10], patch: {colour: c4a870, width: 1.8, path: [[7, 6], [13, 16], [24, 25]]}}

  well: {extends: props/well, at: [-8.5, 0, 14.5], turn: 25}
  barrels: {extends: props/barrel, at: [6.2, 0, 7.3], repeat: {count: 2, step: [1, 0, 0.2]}}
  crate: {extends: props/crate, at: [-6.8, 0, 7.4], turn: 12}
  lamps: {extends: props/lamp_post, at: [3.6, 0, 17.5], repeat: {count: 2, step: [-7, 0, 0.5]}}
  garden:
    at: [12.5, 0, 0]
    patch: {colour: 7c5434, width: 4.6, path: [[0, 1.5], [0, -1.5]]}
    children:
      fence: {extends: props/fence, at: [3, 0, 0], turn: 90}
      rows:
        at: [-1, 0.2, -2]
        repeat: {count: 2, step: [1.8, 0, 0]}
        children:
          pumpkins: {repeat: {count: 4, step: [0.1, 0, 1.3]}, mesh: {shape: ball, size: [0.7, 0.5, 0.7], sides: 7, vary: 0.15, colour: c85814, top: ffa030}}
  windmill: {extends: props/windmill, at: [40, 0, -39], turn: -42}
  tower: {extends: props/tower, at: [11, 0, 46], turn: 200}
  stones: {extends: props/stone_circle, at: [-39, 0, 39]}
  camp: {extends: props/camp, at: [40, 0, 37], turn: 225}
  old_tree: {extends: props/maple, at: [-39, 0, -39], scale: 2.3}
  yard_oak: {extends: props/oak, at: [-13, 0, 1], scale: 1.3}
  yard_maple: {extends: props/maple, at: [13, 0, -8], scale: 1.15}
  yard_pines: {extends: props/pine, at: [-9, 0, -11], scale: 1.25, repeat: {count: 2, step: [6, 0, -2.5]}}
  oaks: {extends: props/oak, scatter: {count: 13, inner: 40, outer: 49, scale: [0.9, 1.35], seed: 4}}
  pines: {extends: props/pine, scatter: {count: 20, inner: 41, outer: 50, scale: [0.9, 1.5], seed: 2}}
  maples: {extends: props/maple, scatter: {count: 6, inner: 30, outer: 48, scale: [0.85, 1.2], seed: 3}}
  lone_oaks: {extends: props/oak, scatter: {count: 5, inner: 22, outer: 38, scale: [0.9, 1.2], seed: 11}}
  boulders: {extends: props/boulder, scatter: {count: 10, inner: 22, outer: 48, scale: [0.7, 1.4], seed: 5}}
  sheep: {extends: props/sheep, at: [33, 0, -44], scatter: {count: 5, inner: 1.5, outer: 4.5, scale: [0.8, 1.2], seed: 1}}
  leaves:
    at: [13, 5, -8]
    emitters:
      falling: {sprite: shard, colour: f09030, fade: c85018, count: 12, size: 0.22, life: 7, spread: 3, rise: -0.9, orbit: 25, spin: 160, shine: 0}
  butterflies:
    at: [0, 0.9, 0]
    scatter: {count: 14, inner: 14, outer: 40, seed: 16}
    emitters:
      flutter: {sprite: shard, colour: ffe860, fade: ffffff, count: 2, size: 0.2, life: 9, spread: 2.5, rise: 0.08, orbit: 45, spin: 900, shine: 0}

  grass:
    scatter: {count: 110, outer: 52, seed: 6}
    mesh: {shape: grass, size: [8, 0.34, 8], vary: 0.12, sway: 0.05, colour: 5c9c38, top: b4d858, reach: near, wild: true}
  bushes:
    scatter: {count: 46, inner: 11, outer: 52, scale: [0.6, 1.2], seed: 7}
    mesh: {shape: dome, size: [1.5, 0.7, 1.3], sides: 7, rough: 0.3, vary: 0.15, colour: 38782f, top: 78b440, wild: true}
  pebbles:
    scatter: {count: 130, inner: 10, outer: 50, scale: [0.4, 1.3], seed: 8}
    mesh: {shape: dome, size: [0.45, 0.18, 0.36], sides: 5, rough: 0.3, vary: 0.1, colour: 8c8884, top: c0b8ac, reach: near}
  daisies:
    scatter: {count: 45, inner: 9, outer: 48, seed: 9}
    mesh: {shape: grass, size: [2.4, 0.3, 2.4], sway: 0.04, colour: 5c9c38, top: 8cc048, reach: near, wild: true}
    children:
      blooms: &blooms {at: [0, 0.2, 0], scatter: {count: 7, outer: 1.3}, mesh: &bloom {shape: cone, size: [0.17, 0.06, 0.17], sides: 5, colour: ffffff, top: ffd840, glow: 0.4, reach: near, wild: true}}
  poppies:
    scatter: {count: 35, inner: 9, outer: 48, seed: 10}
    mesh: {shape: grass, size: [2.4, 0.3, 2.4], sway: 0.04, colour: 5c9c38, top: 8cc048, reach: near, wild: true}
    children:
      blooms: {<<: *blooms, mesh: {<<: *bloom, colour: ff6078, top: ffd0a0, vary: 0.3}}

  forest:
    scatter: {count: 130, inner: 74, outer: 115, scale: [0.8, 1.6], seed: 12}
    mesh: {shape: cone, size: [7, 14, 7], sides: 5, vary: 0.14, colour: 205838, top: 54984c, reach: horizon}
  hills:
    scatter: {count: 22, inner: 135, outer: 175, scale: [0.7, 1.3], seed: 13}
    mesh: {shape: dome, size: [90, 22, 70], sides: 9, rough: 0.2, vary: 0.1, colour: 3c7848, top: 78a850, reach: horizon}
  mountains:
    scatter: {count: 24, inner: 260, outer: 330, scale: [0.55, 1.25], seed: 14}
    mesh: {shape: cylinder, size: [190, 66, 160], profile: [1, 0.58, 0.26], sides: 7, rough: 0.3, vary: 0.15, colour: 405878, top: 6c7ca4, reach: horizon}
    children:
      snow: {at: [0, 61, 0], mesh: {shape: cone, size: [62, 36, 54], sides: 7, rough: 0.25, colour: dce4f8, top: ffffff, reach: horizon}}
  clouds:
    at: [0, 120, 0]
    scatter: {count: 20, inner: 240, outer: 480, scale: [0.8, 1.5], seed: 15}
    mesh: &cloud {shape: ball, size: [36, 24, 30], sides: 10, smooth: true, colour: c0d0ec, top: ffffff, glow: 1, reach: horizon}
    children:
      puffs: {at: [0, -3, 0], scale: [1.2, 1, 0.6], scatter: {count: 5, inner: 13, outer: 28, scale: [0.5, 0.85], seed: 2}, mesh: {<<: *cloud, size: [34, 20, 44], sides: 8}}
