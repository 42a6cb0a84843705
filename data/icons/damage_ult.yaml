background: [8a2c5a, 1c0a24]
shapes:
  trail: {polygon: [[6, 6], [40, 22], [38, 8], [80, 44], [44, 80], [8, 38], [22, 40]], colour: ff5a20, shade: ffd04a}
  glow: {circle: [62, 62, 28], colour: ffe060, shade: ff8a26}
  rock: {polygon: [[50, 44], [68, 41], [82, 55], [81, 73], [66, 84], [48, 78], [41, 61]], colour: 7d4a3a, shade: 3a1e1c}
  crack: {line: [[52, 54], [62, 62], [58, 74], [62, 62], [75, 60]], width: 3.5, colour: ffb03c}
