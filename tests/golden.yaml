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
  duration: {mean: 99.311, tolerance: 1.4}
  deaths: {mean: 0.0, tolerance: 0.0}
  lowest_health: {mean: 0.99711, tolerance: 0.01}
  damage: {mean: 11794.0, tolerance: 120.0}
  dps: {mean: 118.81, tolerance: 2.2}
  damage_taken: {mean: 523.89, tolerance: 44.0}
  healing: {mean: 0.71, tolerance: 2.0}
  shielding: {mean: 580.88, tolerance: 59.0}
  threat: {mean: 11299.0, tolerance: 120.0}
  tank_aggro: {mean: 0.91209, tolerance: 0.012}
party-mythic:
  cleared: {mean: 1.0, tolerance: 0.01}
  duration: {mean: 141.03, tolerance: 6.0}
  deaths: {mean: 0.6, tolerance: 0.65}
  lowest_health: {mean: 0.1669, tolerance: 0.33}
  damage: {mean: 17244.0, tolerance: 170.0}
  dps: {mean: 122.4, tolerance: 5.4}
  damage_taken: {mean: 2456.8, tolerance: 190.0}
  healing: {mean: 471.25, tolerance: 180.0}
  shielding: {mean: 1707.9, tolerance: 240.0}
  threat: {mean: 20767.0, tolerance: 2700.0}
  tank_aggro: {mean: 0.86627, tolerance: 0.062}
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
