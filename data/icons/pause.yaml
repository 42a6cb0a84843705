rim: 0
shapes:
  bars: {polygon: [[22, 16], [42, 16], [42, 84], [22, 84]], mirror: true, colour: ffd77a}
