rim: 6
shapes:
  arrow: {polygon: [[50, 12], [76, 76], [50, 62], [24, 76]], colour: ffffff}
