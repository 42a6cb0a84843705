extends: enemy/enemy
groups: [boss]
actor:
  name: {en: The Gatewarden, de: Der Torwächter}
  stats: boss
  model: models/boss
enemy:
  attack: boss_attack
  specials: {cleave: boss_cleave, meteor: boss_meteor, bolt: boss_bolt}
  leash: 30
boss:
  outnumbered: defiant
  phases:
    enraged:
      health: 50
      status: enraged
      specials: {nova: boss_nova}
