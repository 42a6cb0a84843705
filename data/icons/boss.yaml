rim: 5
shapes:
  horns: {polygon: [[12, 8], [12, 8], [24, 28], [42, 30], [30, 50], [8, 38]], smooth: true, mirror: true, colour: ffd77a, shade: d9802a}
  skull: {circle: [50, 50, 28], colour: ffffff, shade: e8d8c0}
  jaw: {polygon: [[34, 66], [66, 66], [63, 90], [37, 90]], colour: e8d8c0}
  eyes: {polygon: [[29, 44], [46, 53], [43, 62], [31, 59]], mirror: true, colour: c9281c}
  teeth: {line: [[45, 79], [45, 89]], width: 3, mirror: true, colour: 3a261c}
