description: The frost mage alone in the Frozen Halls.
scene: dungeon/frozen
party:
  hero: {role: frost}
runs: 10
expect:
  can_solo: {metric: cleared, at_least: 0.9}
  breath_matters: {metric: damage, ability: frost_breath, at_least: 500}
