description: The damage role against the boss alone, on open ground.
scene: field
party:
  hero: {role: damage, at: [0, 0]}
spawn:
  boss: {scene: enemy/boss, at: [0, 10]}
goal: kill
time_limit: 600
expect:
  wins: {metric: cleared, at_least: 0.9}
  pace: {metric: duration, at_least: 45, at_most: 90}
