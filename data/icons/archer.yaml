background: [b8483c, 3d0c14]
shapes:
  hood: {polygon: [[50, 10], [80, 36], [82, 84], [18, 84], [20, 36]], smooth: true, colour: 3c8c84, shade: 1c4c4c}
  skull: {circle: [50, 50, 21], colour: ffffff, shade: e8d8c0}
  jaw: {polygon: [[39, 62], [61, 62], [59, 80], [41, 80]], colour: e8d8c0}
  eyes: {circle: [41, 50, 6], mirror: true, colour: 24104d}
  teeth: {line: [[46, 72], [46, 79]], width: 2, mirror: true, colour: 3a261c}
