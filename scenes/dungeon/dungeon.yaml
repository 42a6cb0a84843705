extends: dungeon/halls
dungeon:
  name: {en: The Sunken Halls, de: Die Versunkenen Hallen}
children:
  exit: {extends: portal/exit, at: [0, 0, 1]}
  arrival: {at: [0, 0, 6], arrival: {}}
  sentries:
    at: [0, 0, 20]
    pack: {}
    children:
      left: {extends: enemy/enemy, at: [-2, 0, 0], turn: 180}
      middle: {extends: enemy/enemy, at: [0, 0, 1], turn: 180}
      right: {extends: enemy/enemy, at: [2, 0, 0], turn: 180}
  bowmen:
    at: [0, 0, 34]
    pack: {}
    children:
      guard: {extends: enemy/enemy, at: [0, 0, -0.5], turn: 180}
      left: {extends: enemy/archer, at: [-2.5, 0, 1], turn: 180}
      middle: {extends: enemy/archer, at: [0, 0, 1.5], turn: 180}
      right: {extends: enemy/archer, at: [2.5, 0, 1], turn: 180}
  coven:
    at: [0, 0, 48]
    pack: {}
    children:
      left: {extends: enemy/enemy, at: [-2, 0, -0.5], turn: 180}
      right: {extends: enemy/enemy, at: [2, 0, -0.5], turn: 180}
      shaman: {extends: enemy/shaman, at: [0, 0, 1.5], turn: 180}
      archer: {extends: enemy/archer, at: [2.5, 0, 1.5], turn: 180}
  honour_guard:
    at: [0, 0, 62]
    pack: {}
    children:
      brute: {extends: enemy/brute, at: [0, 0, -0.5], turn: 180}
      shaman: {extends: enemy/shaman, at: [-2.5, 0, 1.5], turn: 180}
      archer: {extends: enemy/archer, at: [2.5, 0, 1.5], turn: 180}
  boss: {extends: enemy/boss, at: [0, 0, 83], turn: 180}
