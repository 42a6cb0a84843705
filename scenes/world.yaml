children:
  arrival: {at: [0, 0, 1], arrival: {}}
  portals:
    portal_spawner:
      portals: {rift: portal/portal}
  tavern:
    sanctuary: {size: [14, 6, 11]}
    children:
      back: {at: [0, 0, -5.25], solid: {size: [14, 5, 0.5]}}
      sides: {at: [-6.75, 0, 0], repeat: {count: 2, step: [13.5, 0, 0]}, solid: {size: [0.5, 5, 11]}}
      front: {at: [-4.3, 0, 5.25], repeat: {count: 2, step: [8.6, 0, 0]}, solid: {size: [5.4, 5, 0.5]}}
  boundary: {at: [0, 0, 51], repeat: {count: 4, turn: 90}, solid: {size: [104, 20, 2]}}
  trees:
    scatter: {count: 40, inner: 14, outer: 49, seed: 1}
    solid: {shape: cylinder, size: [0.8, 5, 0.8]}
