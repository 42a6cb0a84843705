groups: [enemies]
actor:
  name: {en: Rift Imp, de: Risskobold}
  stats: enemy
  model: models/grunt
enemy:
  attack: enemy_attack
  leash: 25
