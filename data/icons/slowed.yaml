background: [6a8ac9, 1c2450]
shapes:
  glass: {polygon: [[30, 20], [70, 20], [54, 50], [70, 80], [30, 80], [46, 50]], colour: e2f4ff}
  sand: {polygon: [[50, 60], [62, 78], [38, 78]], colour: f2b544}
  ends: {line: [[27, 18], [73, 18]], width: 8, copies: 2, colour: c98a45}
