# Written by `mmo balance --golden FILE --update`.
boss:
  cleared: {mean: 1.0, tolerance: 0.01}
  duration: {mean: 56.067, tolerance: 0.56}
  deaths: {mean: 0.0, tolerance: 0.0}
  lowest_health: {mean: 0.89875, tolerance: 0.093}
  damage: {mean: 3412.5, tolerance: 34.0}
  dps: {mean: 60.865, tolerance: 0.61}
  damage_taken: {mean: 336.49, tolerance: 36.0}
  healing: {mean: 0.0, tolerance: 0.0}
  shielding: {mean: 275.58, tolerance: 17.0}
  threat: {mean: 3397.5, tolerance: 34.0}
boss-auto-kiting:
  cleared: {mean: 0.0, tolerance: 0.0}
  duration: {mean: 47.667, tolerance: 0.48}
  deaths: {mean: 1.0, tolerance: 0.01}
  lowest_health: {mean: 0.0, tolerance: 0.0}
  damage: {mean: 1440.0, tolerance: 14.0}
  dps: {mean: 30.21, tolerance: 0.3}
  damage_taken: {mean: 305.0, tolerance: 3.1}
  healing: {mean: 0.0, tolerance: 0.0}
  shielding: {mean: 0.0, tolerance: 0.0}
  threat: {mean: 1440.0, tolerance: 14.0}
boss-auto-standing:
  cleared: {mean: 0.0, tolerance: 0.0}
  duration: {mean: 38.667, tolerance: 0.39}
  deaths: {mean: 1.0, tolerance: 0.01}
  lowest_health: {mean: 0.0, tolerance: 0.0}
  damage: {mean: 1170.0, tolerance: 12.0}
  dps: {mean: 30.259, tolerance: 0.3}
  damage_taken: {mean: 307.0, tolerance: 3.1}
  healing: {mean: 0.0, tolerance: 0.0}
  shielding: {mean: 0.0, tolerance: 0.0}
  threat: {mean: 1170.0, tolerance: 12.0}
party:
  cleared: {mean: 0.96667, tolerance: 0.13}
  duration: {mean: 131.29, tolerance: 110.0}
  deaths: {mean: 0.0, tolerance: 0.0}
  lowest_health: {mean: 0.88418, tolerance: 0.074}
  damage: {mean: 12023.0, tolerance: 1700.0}
  dps: {mean: 114.79, tolerance: 16.0}
  damage_taken: {mean: 669.32, tolerance: 110.0}
  healing: {mean: 34.153, tolerance: 21.0}
  shielding: {mean: 632.32, tolerance: 130.0}
  threat: {mean: 11761.0, tolerance: 1600.0}
  tank_aggro: {mean: 0.8887, tolerance: 0.12}
party-mythic:
  cleared: {mean: 0.9, tolerance: 0.4}
  duration: {mean: 230.44, tolerance: 300.0}
  deaths: {mean: 0.7, tolerance: 0.61}
  lowest_health: {mean: 0.147, tolerance: 0.4}
  damage: {mean: 16552.0, tolerance: 7400.0}
  dps: {mean: 106.27, tolerance: 48.0}
  damage_taken: {mean: 2524.9, tolerance: 1200.0}
  healing: {mean: 635.8, tolerance: 340.0}
  shielding: {mean: 1644.8, tolerance: 740.0}
  threat: {mean: 20556.0, tolerance: 9500.0}
  tank_aggro: {mean: 0.78826, tolerance: 0.35}
solo-damage:
  cleared: {mean: 0.96667, tolerance: 0.13}
  duration: {mean: 167.16, tolerance: 100.0}
  deaths: {mean: 0.0, tolerance: 0.0}
  lowest_health: {mean: 0.86608, tolerance: 0.15}
  damage: {mean: 7594.3, tolerance: 1100.0}
  dps: {mean: 53.55, tolerance: 7.5}
  damage_taken: {mean: 524.58, tolerance: 82.0}
  healing: {mean: 0.0, tolerance: 0.0}
  shielding: {mean: 316.57, tolerance: 53.0}
  threat: {mean: 5195.2, tolerance: 720.0}
solo-healer:
  cleared: {mean: 0.96667, tolerance: 0.13}
  duration: {mean: 271.45, tolerance: 87.0}
  deaths: {mean: 0.0, tolerance: 0.0}
  lowest_health: {mean: 0.59671, tolerance: 0.12}
  damage: {mean: 6858.4, tolerance: 950.0}
  dps: {mean: 27.46, tolerance: 3.8}
  damage_taken: {mean: 1863.4, tolerance: 270.0}
  healing: {mean: 640.65, tolerance: 120.0}
  shielding: {mean: 844.0, tolerance: 120.0}
  threat: {mean: 5692.4, tolerance: 790.0}
solo-tank:
  cleared: {mean: 0.96667, tolerance: 0.13}
  duration: {mean: 243.99, tolerance: 96.0}
  deaths: {mean: 0.13333, tolerance: 0.32}
  lowest_health: {mean: 0.52898, tolerance: 0.21}
  damage: {mean: 7533.8, tolerance: 1400.0}
  dps: {mean: 34.176, tolerance: 4.8}
  damage_taken: {mean: 1439.2, tolerance: 340.0}
  healing: {mean: 0.0, tolerance: 0.0}
  shielding: {mean: 1528.3, tolerance: 370.0}
  threat: {mean: 11393.0, tolerance: 2500.0}
  tank_aggro: {mean: 0.96667, tolerance: 0.13}
