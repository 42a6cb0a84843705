hide_seconds: 60
seek_seconds: 120
resolve_seconds: 10
players_per_hunter: 5
reveal_seconds: 2
grace_seconds: 30
paint_wait_seconds: 5
whistle_cooldown: 2
ring: 2.5

shots: {range: 16, cooldown: 0.8, per_miss: 0.6, longest_cooldown: 5, rewind: 0.6, margin: 0.03}

paint:
  resolution: 512
  base_colour: ffffff
  palette: [ffffff, 2b2b33, d9483b, f29a2e, f2d43d, 5aa845, 3a86c8, 8a5a36]

radius: 0.2
step_height: 0.25

hider:
  scale: 1
  speed: 3.2
  sprint: 1.6
  jump_speed: 7
  climbing: {pace: 0.5, grab_after: 0.2, reach: 0.18, mantle_speed: 3, push: 1.5}

hunter:
  scale: 2.1
  speed: 3
  sprint: 2
  jump_speed: 7.5
  climbing: {pace: 0.45, grab_after: 0.6, reach: 0.3, mantle_speed: 4, push: 1.5}
  gear:
    brim: {parent: head, at: [0, 0.17, 0.05], turn: [90, 0, 0], length: 0.1, radius: 0.05}
    cap: {parent: head, at: [0, 0.12, 0], radius: 0.118}
    pupil: {parent: head, at: [0.092, 0.115, 0.1], radius: 0.028, mirror: true}
    tank: {parent: torso, at: [0, 0.03, -0.15], length: 0.13, radius: 0.07}
    blaster: {parent: head, at: [0, -0.15, 0.16], turn: [90, 0, 0], length: 0.2, radius: 0.048}
    nozzle: {parent: head, at: [0, -0.15, 0.37], turn: [90, 0, 0], length: 0.05, radius: 0.032}
  joints: {upper_arm: [-55, 0, 0], forearm: [-40, -55, 0]}
  colours:
    torso: 3b3f58
    head: d9483b
    eye: fff1d6
    pupil: 1c1a24
    cap: 2b2d42
    brim: 2b2d42
    upper_arm: 3b3f58
    forearm: d9483b
    thigh: 2b2d42
    shin: 1c1a24
    tail: d9483b
    tail_middle: f29a2e
    tail_tip: d9483b
    tank: f2d43d
    blaster: f2d43d
    nozzle: ff5fa2

parts:
  torso: {length: 0.16, radius: 0.125}
  head: {parent: torso, at: [0, 0.27, 0], radius: 0.125, length: 0.06, turn: [80, 0, 0]}
  eye: {parent: head, at: [0.085, 0.075, 0.06], radius: 0.055, mirror: true}
  upper_arm: {parent: torso, at: [0.12, 0.17, 0], turn: [180, 0, 0], length: 0.12, radius: 0.048, mirror: true}
  forearm: {parent: upper_arm, at: [0, -0.12, 0], turn: [180, 0, 0], length: 0.12, radius: 0.046, mirror: true}
  thigh: {parent: torso, at: [0.07, -0.04, 0], turn: [180, 0, 0], length: 0.13, radius: 0.064, mirror: true}
  shin: {parent: thigh, at: [0, -0.13, 0], turn: [180, 0, 0], length: 0.14, radius: 0.06, mirror: true}
  tail: {parent: torso, at: [0, -0.04, -0.07], turn: [180, 0, 0], length: 0.14, radius: 0.052}
  tail_middle: {parent: tail, at: [0, -0.14, 0], turn: [180, 0, 0], length: 0.1, radius: 0.042}
  tail_tip: {parent: tail_middle, at: [0, -0.1, 0], turn: [180, 0, 0], length: 0.07, radius: 0.032}

poses:
  standing:
    name: {en: Stand, de: Stehen}
    height: 0.9
    joints:
      upper_arm: [0, 0, 20]
      forearm: [-15, 0, -8]
      thigh: [0, 0, 4]
      tail: [55, 0, 0]
      tail_middle: [65, 0, 0]
      tail_tip: [85, 0, 0]
    wall: &clinging
      head: [-60, 0, 0]
      upper_arm: [0, -25, 105]
      forearm: [0, 0, 60]
      thigh: [0, -25, 50]
      shin: [0, 0, -50]
      tail: [-15, 0, 0]
      tail_middle: [0, 0, 55]
      tail_tip: [0, 0, 80]
    ceiling:
      <<: *clinging
      body: [-90, 180, 0]
    animations:
      run:
        stride: 1.5
        joints: {body: [10, 0, 0], forearm: [-65, 0, 0], shin: [35, 0, 0], tail: [75, 0, 0]}
        swing: {upper_arm: [45, 0, 0], thigh: [-48, 0, 0], shin: [20, 0, 0], tail: [0, 20, 0], body: [0, 8, 0]}
      climb: &scramble
        stride: 0.8
        swing: {upper_arm: [0, 0, 30], forearm: [0, 0, -20], thigh: [0, 0, -28], shin: [0, 0, 25], tail: [0, 0, 20]}
      jump:
        joints: {upper_arm: [-30, 0, 130], thigh: [-55, 0, 8], shin: [80, 0, 0], tail: [20, 0, 0]}
      fall:
        stride: 2
        joints: {upper_arm: [0, 0, 95], forearm: [0, 0, 35], thigh: [-15, 0, 22], shin: [25, 0, 0], tail: [120, 0, 0]}
        swing: {upper_arm: [0, 0, 22], thigh: [20, 0, 0]}
  curled:
    name: {en: Curl up, de: Einrollen}
    height: 0.48
    pace: 0.6
    joints:
      body: [40, 0, 0]
      head: [50, 0, 0]
      upper_arm: [-35, 0, 12]
      forearm: [-60, -50, 0]
      thigh: [-135, 0, 6]
      shin: [145, 0, 0]
      tail: [-10, 0, 60]
      tail_middle: [-75, 0, 20]
      tail_tip: [-60, 0, 0]
    wall: {body: [0, 0, 0]}
    ceiling: {body: [-90, 0, 0]}
    animations:
      run: &waddle
        stride: 0.6
        swing: {body: [0, 0, 9], thigh: [14, 0, 0]}
      climb: *waddle
  lying:
    name: {en: Lie flat, de: Liegen}
    height: 0.28
    pace: 0.45
    joints:
      body: [90, 0, 0]
      head: [-80, 0, 0]
      upper_arm: [-12, 0, 12]
      forearm: [-8, 0, -12]
      thigh: [-12, 0, 0]
      shin: [5, 0, 0]
      tail: [0, 0, 0]
      tail_middle: [-15, 0, 0]
    wall: {body: [0, 0, 90]}
    ceiling: {body: [-90, 180, 0]}
    animations:
      run: &wriggle
        stride: 0.7
        joints: {upper_arm: [-12, 0, 80], forearm: [0, 0, 50], thigh: [-12, 0, 35], shin: [0, 0, -40]}
        swing: {upper_arm: [0, 0, 35], thigh: [0, 0, -25], tail: [0, 0, 25], torso: [0, 0, 7]}
      climb: *wriggle
      fall:
        joints: {upper_arm: [15, 0, 100], thigh: [15, 0, 30], shin: [40, 0, 0], tail: [40, 0, 0]}
