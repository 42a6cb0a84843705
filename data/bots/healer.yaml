distance: 5.5
rest_below: 60
prefers: [healers]
priorities:
  rescue: {use: ult, when: {ally_health_below: 40}}
  mend: {use: single, when: {ally_health_below: 85}}
  scorch: {use: aoe, when: {foes_in_area: 1}}
  ward_myself: {use: utility, when: {shield_below: 40}}
  ward_an_ally: {use: utility, when: {ally_health_below: 90}}
  zeal: {use: ult, when: {target_in: boss}}
