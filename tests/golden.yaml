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
  duration: {mean: 104.75, tolerance: 1.4}
  deaths: {mean: 0.0, tolerance: 0.0}
  lowest_health: {mean: 0.88971, tolerance: 0.075}
  damage: {mean: 12462.0, tolerance: 120.0}
  dps: {mean: 119.0, tolerance: 1.7}
  damage_taken: {mean: 685.79, tolerance: 64.0}
  healing: {mean: 34.79, tolerance: 25.0}
  shielding: {mean: 674.93, tolerance: 120.0}
  threat: {mean: 12134.0, tolerance: 130.0}
  tank_aggro: {mean: 0.91889, tolerance: 0.012}
party-mythic:
  cleared: {mean: 1.0, tolerance: 0.01}
  duration: {mean: 152.36, tolerance: 10.0}
  deaths: {mean: 0.6, tolerance: 0.65}
  lowest_health: {mean: 0.13872, tolerance: 0.26}
  damage: {mean: 18345.0, tolerance: 180.0}
  dps: {mean: 120.67, tolerance: 7.2}
  damage_taken: {mean: 2790.6, tolerance: 350.0}
  healing: {mean: 679.46, tolerance: 230.0}
  shielding: {mean: 1835.4, tolerance: 66.0}
  threat: {mean: 22442.0, tolerance: 2800.0}
  tank_aggro: {mean: 0.87823, tolerance: 0.057}
solo-damage:
  cleared: {mean: 1.0, tolerance: 0.01}
  duration: {mean: 141.95, tolerance: 1.8}
  deaths: {mean: 0.0, tolerance: 0.0}
  lowest_health: {mean: 0.86971, tolerance: 0.15}
  damage: {mean: 7849.7, tolerance: 84.0}
  dps: {mean: 55.319, tolerance: 1.1}
  damage_taken: {mean: 536.52, tolerance: 40.0}
  healing: {mean: 0.0, tolerance: 0.0}
  shielding: {mean: 316.42, tolerance: 24.0}
  threat: {mean: 5374.4, tolerance: 58.0}
solo-healer:
  cleared: {mean: 1.0, tolerance: 0.01}
  duration: {mean: 249.54, tolerance: 2.5}
  deaths: {mean: 0.0, tolerance: 0.0}
  lowest_health: {mean: 0.56992, tolerance: 0.11}
  damage: {mean: 7094.6, tolerance: 71.0}
  dps: {mean: 28.432, tolerance: 0.28}
  damage_taken: {mean: 1931.9, tolerance: 83.0}
  healing: {mean: 667.16, tolerance: 84.0}
  shielding: {mean: 874.0, tolerance: 22.0}
  threat: {mean: 5890.6, tolerance: 59.0}
solo-tank:
  cleared: {mean: 1.0, tolerance: 0.01}
  duration: {mean: 220.42, tolerance: 32.0}
  deaths: {mean: 0.13333, tolerance: 0.32}
  lowest_health: {mean: 0.51487, tolerance: 0.2}
  damage: {mean: 7776.8, tolerance: 950.0}
  dps: {mean: 35.42, tolerance: 0.68}
  damage_taken: {mean: 1489.3, tolerance: 280.0}
  healing: {mean: 0.0, tolerance: 0.0}
  shielding: {mean: 1580.5, tolerance: 300.0}
  threat: {mean: 11761.0, tolerance: 1900.0}
  tank_aggro: {mean: 1.0, tolerance: 0.01}
