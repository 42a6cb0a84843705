distance: 2
rest_below: 70
leads: true
prefers: [healers]
priorities:
  take_it_back: {use: utility, when: {loose_enemy: true}}
  bulwark: {use: ult, when: {shield_below: 25}}
  stomp_a_pack: {use: aoe, when: {foes_in_area: 2}}
  bash: {use: single}
  stomp: {use: aoe, when: {foes_in_area: 1, target_in: enemies}}  # at a portal it is saved for the next wave
  shake_them: {use: utility, when: {shield_below: 60, foes_in_area: 1}}
