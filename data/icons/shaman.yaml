background: [b8483c, 3d0c14]
shapes:
  feathers: {polygon: [[22, 14], [44, 32], [32, 44]], mirror: true, colour: 20b09c}
  plume: {polygon: [[50, 6], [59, 32], [41, 32]], colour: 20b09c}
  mask: {polygon: [[24, 28], [76, 28], [72, 72], [50, 96], [28, 72]], smooth: true, colour: fff4dc, shade: e0d0a8}
  stripe: {line: [[50, 33], [50, 80]], width: 6, colour: d83c30}
  eyes: {polygon: [[30, 45], [44, 52], [34, 59]], mirror: true, colour: 1c9830}
