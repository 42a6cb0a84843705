distance: 9
keeps_away: 4
rest_below: 80
prefers: [healers]
priorities:
  escape: {use: utility, when: {shield_below: 40}}
  meteor_the_boss: {use: ult, when: {target_in: boss}}
  meteor_a_pack: {use: ult, when: {foes_in_area: 3}}
  burst_a_pack: {use: aoe, when: {foes_in_area: 2}}
  fireball: {use: single}
  burst: {use: aoe}
