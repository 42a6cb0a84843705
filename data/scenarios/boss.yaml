description: The damage role against the boss alone, on open ground.
scene: field
party:
  hero: {role: damage, at: [0, 0]}
spawn:
  boss: {scene: enemy/boss, at: [0, 10]}
goal: kill
time_limit: 600
