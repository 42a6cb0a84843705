groups: [gates]
actor:
  name: {en: Gate, de: Tor}
  model: models/gate
gate:
  dungeon: dungeon/dungeon
