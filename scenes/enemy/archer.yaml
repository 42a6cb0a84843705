extends: enemy/enemy
actor:
  name: {en: Bone Archer, de: Knochenschütze}
  stats: archer
  model: models/archer
enemy:
  attack: archer_shot
