rim: 5
shapes:
  arrow: {polygon: [[50, 6], [82, 46], [61, 46], [61, 92], [39, 92], [39, 46], [18, 46]], colour: ffffff}
