# yaml-language-server: $schema=../../.schemas/stats.json
# Merged over the game's file of the same name: the keys that are left out keep their values.
health: 120
