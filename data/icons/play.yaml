rim: 0
shapes:
  arrow: {polygon: [[26, 14], [84, 50], [26, 86]], colour: ffd77a}
