description: Tank, damage and healer together, through the whole loop.
party:
  tank: {role: tank}
  damage: {role: damage}
  healer: {role: healer}
expect:
  clears: {metric: cleared, at_least: 0.9}
  company_pays: {metric: duration, times: solo-damage, at_most: 0.9}
  the_healer_has_work: {metric: healing, at_least: 100}
  nobody_dies: {metric: deaths, at_most: 0.2}
  the_tank_holds: {metric: tank_aggro, at_least: 0.9}
