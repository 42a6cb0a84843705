background: [5cc96a, 0f4529]
shapes:
  heart: {polygon: [[50, 32], [50, 32], [62, 12], [92, 20], [88, 56], [50, 86], [50, 86], [12, 56], [8, 20], [38, 12]], smooth: true, colour: ff9c9c, shade: e0405a}
  cross: {line: [[50, 40], [50, 64], [50, 52], [38, 52], [62, 52]], width: 9, colour: ffffff}
