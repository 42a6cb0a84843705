rim: 0
shapes:
  disc: {circle: [50, 50, 48], colour: e8862c, shade: b8541c}
  stroke: {line: [[50, 25], [50, 54]], width: 14, colour: ffffff}
  dot: {circle: [50, 75, 8], colour: ffffff}
