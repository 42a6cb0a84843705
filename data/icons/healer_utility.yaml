background: [4fc9c0, 0f3d52]
shapes:
  high: {line: [[12, 38], [56, 38], [68, 30], [62, 15], [48, 20]], smooth: true, width: 7, colour: ffffff}
  middle: {line: [[18, 54], [78, 54], [91, 44], [82, 32]], smooth: true, width: 7, colour: d6fff0}
  low: {line: [[12, 69], [54, 69], [66, 76], [61, 88], [50, 85]], smooth: true, width: 7, colour: ffffff}
