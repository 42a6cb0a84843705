extends: enemy/enemy
actor:
  name: {en: Ogre, de: Oger}
  stats: brute
  model: models/brute
  icon: brute
enemy:
  attack: brute_attack
  specials: {smash: brute_smash}
