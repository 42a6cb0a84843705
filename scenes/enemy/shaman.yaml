extends: enemy/enemy
groups: [healers]
actor:
  name: {en: Rift Shaman, de: Rissschamane}
  stats: shaman
  model: models/shaman
  icon: shaman
enemy:
  attack: shaman_bolt
  specials: {mend: shaman_mend}
