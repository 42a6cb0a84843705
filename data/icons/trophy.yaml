shapes:
  handles: {line: [[28, 22], [8, 18], [12, 48], [36, 52]], smooth: true, width: 6, mirror: true, colour: e8a838}
  stem: {line: [[50, 58], [50, 80]], width: 11, colour: d9902a}
  cup: {polygon: [[25, 10], [25, 10], [75, 10], [75, 10], [74, 64], [26, 64]], smooth: true, colour: fff0a0, shade: e8a030}
  foot: {line: [[33, 86], [67, 86]], width: 11, colour: f2b544}
  star: {star: [50, 34, 14, 6, 5], colour: ffffff}
