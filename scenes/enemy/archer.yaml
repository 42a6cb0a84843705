extends: enemy/enemy
actor:
  name: {en: Bone Archer, de: Knochenschütze}
  stats: archer
  model: models/archer
  icon: archer
enemy:
  attack: archer_shot
