description: The healer alone, from the tavern to the boss's death and home.
party:
  hero: {role: healer}
expect:
  can_solo: {metric: cleared, at_least: 0.9}
  pace: {metric: duration, times: solo-damage, at_least: 1.1, at_most: 2}
