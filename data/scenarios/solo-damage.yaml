description: The damage role alone, from the tavern to the boss's death and home.
party:
  hero: {role: damage}
expect:
  can_solo: {metric: cleared, at_least: 0.9}
  pace: {metric: duration, at_least: 120, at_most: 240}
