# Written by `mmo balance --golden FILE --update`.
boss:
  cleared: {mean: 1.0, tolerance: 0.01}
  duration: {mean: 50.567, tolerance: 0.51}
  deaths: {mean: 0.0, tolerance: 0.0}
  lowest_health: {mean: 0.99375, tolerance: 0.01}
  damage: {mean: 3100.5, tolerance: 31.0}
  dps: {mean: 61.315, tolerance: 0.61}
  damage_taken: {mean: 255.1, tolerance: 22.0}
  healing: {mean: 0.0, tolerance: 0.0}
  shielding: {mean: 226.94, tolerance: 24.0}
  threat: {mean: 3085.5, tolerance: 31.0}
boss-auto-kiting:
  cleared: {mean: 0.0, tolerance: 0.0}
  duration: {mean: 60.267, tolerance: 0.6}
  deaths: {mean: 1.0, tolerance: 0.01}
  lowest_health: {mean: 0.0, tolerance: 0.0}
  damage: {mean: 1815.0, tolerance: 18.0}
  dps: {mean: 30.116, tolerance: 0.3}
  damage_taken: {mean: 310.75, tolerance: 3.1}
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
  damage_taken: {mean: 310.0, tolerance: 3.1}
  healing: {mean: 0.0, tolerance: 0.0}
  shielding: {mean: 0.0, tolerance: 0.0}
  threat: {mean: 1605.0, tolerance: 16.0}
boss-beginner:
  cleared: {mean: 0.73333, tolerance: 0.33}
  duration: {mean: 50.799, tolerance: 2.3}
  deaths: {mean: 0.26667, tolerance: 0.33}
  lowest_health: {mean: 0.40629, tolerance: 0.23}
  damage: {mean: 3044.2, tolerance: 120.0}
  dps: {mean: 59.96, tolerance: 0.6}
  damage_taken: {mean: 580.48, tolerance: 57.0}
  healing: {mean: 0.0, tolerance: 0.0}
  shielding: {mean: 377.0, tolerance: 38.0}
  threat: {mean: 3023.6, tolerance: 120.0}
party:
  cleared: {mean: 1.0, tolerance: 0.01}
  duration: {mean: 99.238, tolerance: 1.2}
  deaths: {mean: 0.0, tolerance: 0.0}
  lowest_health: {mean: 0.99313, tolerance: 0.02}
  damage: {mean: 11784.0, tolerance: 120.0}
  dps: {mean: 118.79, tolerance: 1.9}
  damage_taken: {mean: 531.78, tolerance: 43.0}
  healing: {mean: 1.9017, tolerance: 6.2}
  shielding: {mean: 566.59, tolerance: 19.0}
  threat: {mean: 11271.0, tolerance: 110.0}
  tank_aggro: {mean: 0.91378, tolerance: 0.012}
party-mythic:
  cleared: {mean: 1.0, tolerance: 0.01}
  duration: {mean: 140.48, tolerance: 6.1}
  deaths: {mean: 0.5, tolerance: 0.67}
  lowest_health: {mean: 0.17603, tolerance: 0.33}
  damage: {mean: 17193.0, tolerance: 170.0}
  dps: {mean: 122.51, tolerance: 5.0}
  damage_taken: {mean: 2389.5, tolerance: 130.0}
  healing: {mean: 494.4, tolerance: 190.0}
  shielding: {mean: 1671.1, tolerance: 220.0}
  threat: {mean: 20268.0, tolerance: 2400.0}
  tank_aggro: {mean: 0.87624, tolerance: 0.062}
solo-damage:
  cleared: {mean: 1.0, tolerance: 0.01}
  duration: {mean: 136.54, tolerance: 1.7}
  deaths: {mean: 0.0, tolerance: 0.0}
  lowest_health: {mean: 0.99729, tolerance: 0.01}
  damage: {mean: 7558.1, tolerance: 84.0}
  dps: {mean: 55.376, tolerance: 1.1}
  damage_taken: {mean: 411.48, tolerance: 33.0}
  healing: {mean: 0.0, tolerance: 0.0}
  shielding: {mean: 220.82, tolerance: 28.0}
  threat: {mean: 5076.8, tolerance: 54.0}
solo-healer:
  cleared: {mean: 1.0, tolerance: 0.01}
  duration: {mean: 237.69, tolerance: 2.4}
  deaths: {mean: 0.0, tolerance: 0.0}
  lowest_health: {mean: 0.787, tolerance: 0.077}
  damage: {mean: 6793.8, tolerance: 68.0}
  dps: {mean: 28.584, tolerance: 0.29}
  damage_taken: {mean: 1492.0, tolerance: 59.0}
  healing: {mean: 300.83, tolerance: 59.0}
  shielding: {mean: 840.0, tolerance: 8.4}
  threat: {mean: 5410.3, tolerance: 54.0}
solo-tank:
  cleared: {mean: 1.0, tolerance: 0.01}
  duration: {mean: 202.27, tolerance: 13.0}
  deaths: {mean: 0.033333, tolerance: 0.13}
  lowest_health: {mean: 0.86598, tolerance: 0.15}
  damage: {mean: 7169.8, tolerance: 390.0}
  dps: {mean: 35.485, tolerance: 0.57}
  damage_taken: {mean: 1112.5, tolerance: 94.0}
  healing: {mean: 0.0, tolerance: 0.0}
  shielding: {mean: 1412.7, tolerance: 180.0}
  threat: {mean: 10543.0, tolerance: 810.0}
  tank_aggro: {mean: 1.0, tolerance: 0.01}
