rim: 5
shapes:
  shackle: {circle: [50, 38, 18], width: 10, colour: e2e8f0}
  body: {polygon: [[22, 44], [78, 44], [78, 86], [22, 86]], colour: ffd77a, shade: d9902a}
  hole: {line: [[50, 59], [50, 72]], width: 9, colour: 3a261c}
