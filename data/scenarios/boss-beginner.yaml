extends: boss
description: A beginner against the boss, who presses every key but stands in melee and misses half of the marks.
party:
  hero: {bot: damage_standing}
skill: {reaction: 0.6, missed_dodges: 50}
expect:
  wins: {at_least: 0.6}
  feels_dangerous: {metric: lowest_health, at_most: 0.5}
