extends: frost_breath
range: 4
steps:
  breath: {radius: 5, delay: 1, effects: {damage: 12}}
