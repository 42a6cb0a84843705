shapes:
  points: {polygon: [[16, 76], [8, 28], [32, 50], [50, 16], [68, 50], [92, 28], [84, 76]], colour: fff0a0, shade: e8a030}
  band: {line: [[19, 80], [81, 80]], width: 12, colour: d9902a}
  jewel: {circle: [50, 58, 8], colour: ff5040}
