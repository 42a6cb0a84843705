rim: 0
shapes:
  arrow: {polygon: [[14, 16], [64, 50], [14, 84]], colour: ffd77a}
  bar: {polygon: [[68, 16], [84, 16], [84, 84], [68, 84]], colour: ffd77a}
