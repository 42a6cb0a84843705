extends: dungeon/dungeon
dungeon:
  name: {en: The Frozen Halls, de: Die Gefrorenen Hallen}
atmosphere: {zenith: 184068, horizon: 88b8e0, sunlight: a0c8f0, skylight: 90b8e8}
children:
  sentries:
    children:
      left: {extends: enemy/frostling}
      right: {extends: enemy/frostling}
  bowmen:
    children:
      guard: null
      pups: {extends: enemy/frostling, at: [-1.5, 0, -1], turn: 180, repeat: {count: 3, step: [1.5, 0, 0]}}
