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
  cleared: {mean: 1.0, tolerance: 0.01}
  duration: {mean: 105.01, tolerance: 1.1}
  deaths: {mean: 0.0, tolerance: 0.0}
  lowest_health: {mean: 0.87667, tolerance: 0.075}
  damage: {mean: 12447.0, tolerance: 120.0}
  dps: {mean: 118.56, tolerance: 1.6}
  damage_taken: {mean: 691.82, tolerance: 61.0}
  healing: {mean: 37.362, tolerance: 25.0}
  shielding: {mean: 663.47, tolerance: 110.0}
  threat: {mean: 12132.0, tolerance: 120.0}
  tank_aggro: {mean: 0.91896, tolerance: 0.012}
party-mythic:
  cleared: {mean: 1.0, tolerance: 0.01}
  duration: {mean: 159.51, tolerance: 34.0}
  deaths: {mean: 0.6, tolerance: 0.65}
  lowest_health: {mean: 0.1218, tolerance: 0.21}
  damage: {mean: 19340.0, tolerance: 4000.0}
  dps: {mean: 121.48, tolerance: 7.6}
  damage_taken: {mean: 2942.6, tolerance: 750.0}
  healing: {mean: 733.37, tolerance: 210.0}
  shielding: {mean: 1975.9, tolerance: 520.0}
  threat: {mean: 23770.0, tolerance: 6900.0}
  tank_aggro: {mean: 0.8798, tolerance: 0.058}
solo-damage:
  cleared: {mean: 1.0, tolerance: 0.01}
  duration: {mean: 142.04, tolerance: 1.8}
  deaths: {mean: 0.0, tolerance: 0.0}
  lowest_health: {mean: 0.81442, tolerance: 0.18}
  damage: {mean: 7862.9, tolerance: 83.0}
  dps: {mean: 55.379, tolerance: 1.1}
  damage_taken: {mean: 556.98, tolerance: 49.0}
  healing: {mean: 0.0, tolerance: 0.0}
  shielding: {mean: 317.03, tolerance: 23.0}
  threat: {mean: 5383.1, tolerance: 54.0}
solo-healer:
  cleared: {mean: 1.0, tolerance: 0.01}
  duration: {mean: 248.93, tolerance: 2.5}
  deaths: {mean: 0.0, tolerance: 0.0}
  lowest_health: {mean: 0.59496, tolerance: 0.12}
  damage: {mean: 7094.6, tolerance: 71.0}
  dps: {mean: 28.501, tolerance: 0.29}
  damage_taken: {mean: 1924.0, tolerance: 86.0}
  healing: {mean: 658.89, tolerance: 89.0}
  shielding: {mean: 858.0, tolerance: 20.0}
  threat: {mean: 5883.6, tolerance: 59.0}
solo-tank:
  cleared: {mean: 1.0, tolerance: 0.01}
  duration: {mean: 217.03, tolerance: 23.0}
  deaths: {mean: 0.1, tolerance: 0.22}
  lowest_health: {mean: 0.54332, tolerance: 0.2}
  damage: {mean: 7672.2, tolerance: 680.0}
  dps: {mean: 35.44, tolerance: 0.62}
  damage_taken: {mean: 1480.6, tolerance: 220.0}
  healing: {mean: 0.0, tolerance: 0.0}
  shielding: {mean: 1547.7, tolerance: 230.0}
  threat: {mean: 11539.0, tolerance: 1400.0}
  tank_aggro: {mean: 1.0, tolerance: 0.01}
