groups: [player]
actor:
  name: {en: Adventurer, de: Abenteurer}
  stats: player
player: {}
