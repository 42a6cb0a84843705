player: player/player
role_keys: [tank, damage, healer]
party_size: 5

movement:
  sprint: 1.6
  acceleration: 50
  air_acceleration: 20
  gravity: 24
  jump_speed: 8
  step_height: 0.45
  steepest_slope: 50
  winded: 2

combat:
  global_cooldown: 0.5
  early_press: 0.2
  lingers: 4
  respawn: 3
  corpse: 3
  tab_range: 35
  auto_target_range: 14
  health_per_challenger: 60

aggro:
  healing: 0.5
  decay: 1
  doubling: 1
  switch: 110
  alert: 5
  no_route: 5
  stuck: 10
  homeward_speed: 1.5

portals:
  most: 3
  first: 1
  every: 20
  nearest: 20
  farthest: 40
  apart: 20
  from_players: 10
  clearance: 4

dungeon:
  homecoming: 2
  closes: 600
