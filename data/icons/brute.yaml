background: [b8483c, 3d0c14]
shapes:
  crest: {polygon: [[50, 8], [60, 30], [40, 30]], colour: e05830}
  skull: {circle: [50, 48, 24], colour: a4b860, shade: 8ca050}
  jaw: {polygon: [[18, 54], [82, 54], [76, 88], [24, 88]], smooth: true, colour: 8ca050, shade: 5c6c38}
  mouth: {line: [[32, 70], [68, 70]], width: 4, colour: 2a1912}
  tusks: {polygon: [[30, 54], [40, 72], [28, 72]], mirror: true, colour: fff8e4}
  eyes: {polygon: [[34, 39], [47, 45], [37, 50]], mirror: true, colour: c9281c}
