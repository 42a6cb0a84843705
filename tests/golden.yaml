# Written by `mmo balance --golden FILE --update`.
boss:
  cleared: {mean: 1.0, tolerance: 0.01}
  duration: {mean: 50.567, tolerance: 0.51}
  deaths: {mean: 0.0, tolerance: 0.0}
  lowest_health: {mean: 0.99854, tolerance: 0.01}
  damage: {mean: 3100.5, tolerance: 31.0}
  dps: {mean: 61.315, tolerance: 0.61}
  damage_taken: {mean: 239.85, tolerance: 25.0}
  healing: {mean: 0.0, tolerance: 0.0}
  shielding: {mean: 218.3, tolerance: 27.0}
  threat: {mean: 3085.5, tolerance: 31.0}
boss-auto-kiting:
  cleared: {mean: 0.0, tolerance: 0.0}
  duration: {mean: 60.267, tolerance: 0.6}
  deaths: {mean: 1.0, tolerance: 0.01}
  lowest_health: {mean: 0.0, tolerance: 0.0}
  damage: {mean: 1815.0, tolerance: 18.0}
  dps: {mean: 30.116, tolerance: 0.3}
  damage_taken: {mean: 300.75, tolerance: 3.0}
  healing: {mean: 0.0, tolerance: 0.0}
  shielding: {mean: 0.0, tolerance: 0.0}
  threat: {mean: 1815.0, tolerance: 18.0}
boss-auto-standing:
  cleared: {mean: 0.0, tolerance: 0.0}
  duration: {mean: 53.067, tolerance: 0.53}
  deaths: {mean: 1.0, tolerance: 0.01}
  lowest_health: {mean: 0.0, tolerance: 0.0}
  damage: {mean: 1605.0, tolerance: 16.0}
  dps: {mean: 30.245, tolerance: 0.3}
  damage_taken: {mean: 305.0, tolerance: 3.1}
  healing: {mean: 0.0, tolerance: 0.0}
  shielding: {mean: 0.0, tolerance: 0.0}
  threat: {mean: 1605.0, tolerance: 16.0}
boss-beginner:
  cleared: {mean: 0.73333, tolerance: 0.33}
  duration: {mean: 50.799, tolerance: 2.3}
  deaths: {mean: 0.26667, tolerance: 0.33}
  lowest_health: {mean: 0.41025, tolerance: 0.24}
  damage: {mean: 3044.2, tolerance: 120.0}
  dps: {mean: 59.96, tolerance: 0.6}
  damage_taken: {mean: 578.68, tolerance: 57.0}
  healing: {mean: 0.0, tolerance: 0.0}
  shielding: {mean: 377.0, tolerance: 38.0}
  threat: {mean: 3023.6, tolerance: 120.0}
party:
  cleared: {mean: 1.0, tolerance: 0.01}
  duration: {mean: 99.496, tolerance: 1.8}
  deaths: {mean: 0.033333, tolerance: 0.13}
  lowest_health: {mean: 0.60399, tolerance: 0.18}
  damage: {mean: 11796.0, tolerance: 120.0}
  dps: {mean: 118.63, tolerance: 2.5}
  damage_taken: {mean: 997.99, tolerance: 94.0}
  healing: {mean: 161.57, tolerance: 38.0}
  shielding: {mean: 680.2, tolerance: 64.0}
  threat: {mean: 11471.0, tolerance: 420.0}
  tank_aggro: {mean: 0.90719, tolerance: 0.022}
party-mythic:
  cleared: {mean: 1.0, tolerance: 0.01}
  duration: {mean: 141.34, tolerance: 4.6}
  deaths: {mean: 0.2, tolerance: 0.53}
  lowest_health: {mean: 0.18965, tolerance: 0.24}
  damage: {mean: 17346.0, tolerance: 170.0}
  dps: {mean: 122.8, tolerance: 4.1}
  damage_taken: {mean: 2240.6, tolerance: 220.0}
  healing: {mean: 652.07, tolerance: 210.0}
  shielding: {mean: 1654.7, tolerance: 230.0}
  threat: {mean: 19216.0, tolerance: 1200.0}
  tank_aggro: {mean: 0.91023, tolerance: 0.042}
solo-damage:
  cleared: {mean: 1.0, tolerance: 0.01}
  duration: {mean: 136.46, tolerance: 2.0}
  deaths: {mean: 0.0, tolerance: 0.0}
  lowest_health: {mean: 0.98813, tolerance: 0.027}
  damage: {mean: 7562.4, tolerance: 83.0}
  dps: {mean: 55.445, tolerance: 1.2}
  damage_taken: {mean: 425.74, tolerance: 32.0}
  healing: {mean: 0.0, tolerance: 0.0}
  shielding: {mean: 235.62, tolerance: 29.0}
  threat: {mean: 5076.8, tolerance: 52.0}
solo-healer:
  cleared: {mean: 1.0, tolerance: 0.01}
  duration: {mean: 237.88, tolerance: 2.4}
  deaths: {mean: 0.0, tolerance: 0.0}
  lowest_health: {mean: 0.7945, tolerance: 0.071}
  damage: {mean: 6820.2, tolerance: 130.0}
  dps: {mean: 28.674, tolerance: 0.6}
  damage_taken: {mean: 1491.1, tolerance: 60.0}
  healing: {mean: 300.53, tolerance: 60.0}
  shielding: {mean: 840.0, tolerance: 8.4}
  threat: {mean: 5408.4, tolerance: 54.0}
solo-tank:
  cleared: {mean: 1.0, tolerance: 0.01}
  duration: {mean: 201.74, tolerance: 13.0}
  deaths: {mean: 0.033333, tolerance: 0.13}
  lowest_health: {mean: 0.82725, tolerance: 0.16}
  damage: {mean: 7158.5, tolerance: 380.0}
  dps: {mean: 35.524, tolerance: 0.58}
  damage_taken: {mean: 1125.0, tolerance: 97.0}
  healing: {mean: 0.0, tolerance: 0.0}
  shielding: {mean: 1424.9, tolerance: 180.0}
  threat: {mean: 10532.0, tolerance: 780.0}
  tank_aggro: {mean: 1.0, tolerance: 0.01}
