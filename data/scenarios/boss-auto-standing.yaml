extends: boss
description: Auto-attacks alone against the boss, dodging every mark and otherwise standing still.
party:
  hero: {bot: auto_standing}
skill: {reaction: 0, missed_dodges: 0}
runs: 3
expect:
  wins: null
  pace: null
  loses: {metric: cleared, at_most: 0}
