extends: enemy/enemy
actor:
  name: {en: Frostling, de: Frostling}
  stats: frostling
  model: models/frostling
enemy:
  specials: {breath: frostling_breath}
