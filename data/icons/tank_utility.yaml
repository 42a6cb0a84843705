background: [e0644a, 4d1220]
shapes:
  horn: {polygon: [[10, 44], [30, 42], [54, 24], [54, 76], [30, 58], [10, 56]], colour: fff4dc, shade: d9b070}
  bell: {line: [[54, 24], [54, 76]], width: 8, colour: f2b544}
  near: {line: [[68, 36], [76, 50], [68, 64]], smooth: true, width: 6, colour: ffffff}
  far: {line: [[78, 22], [95, 50], [78, 78]], smooth: true, width: 6, colour: ffe9a8}
