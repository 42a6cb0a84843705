rim: 5
shapes:
  tail: {line: [[30, 50], [14, 58], [12, 76], [26, 84], [34, 74], [26, 68]], width: 9, smooth: true, colour: b858d8}
  legs: {line: [[44, 76], [46, 56], [60, 56], [64, 76]], width: 8, colour: 38a050}
  body: {polygon: [[20, 58], [30, 24], [66, 22], [74, 62]], smooth: true, colour: 38b8d8, shade: 48c060}
  head: {polygon: [[60, 18], [60, 18], [88, 32], [96, 54], [62, 60]], smooth: true, colour: f2782e, shade: f2d43d}
  eye: {circle: [76, 41, 7], colour: ffffff}
  pupil: {circle: [78, 41, 3.5], colour: 1c1a24}
