background: [8fd8ff, 1c3a8a]
rim: 2
shapes:
  rays: {star: [50, 50, 49, 33, 12], colour: fff6c8, shade: ffc850}
  tower: {polygon: [[26, 22], [37, 22], [37, 31], [45, 31], [45, 22], [55, 22], [55, 31], [63, 31], [63, 22], [74, 22], [74, 44], [68, 48], [71, 80], [29, 80], [32, 48], [26, 44]], colour: 4f9be8, shade: 1c3a8a}
  door: {polygon: [[42, 80], [42, 80], [42, 56], [58, 56], [58, 80], [58, 80]], smooth: true, colour: fff6c8}
