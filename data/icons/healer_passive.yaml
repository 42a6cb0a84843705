background: [4fa35a, 0f3d22]
shapes:
  leaves: {polygon: [[50, 76], [50, 76], [20, 72], [15, 42], [15, 42], [44, 46]], smooth: true, mirror: true, colour: d6f8a0, shade: 6fd36a}
  bud: {polygon: [[50, 15], [50, 15], [70, 44], [50, 72], [50, 72], [30, 44]], smooth: true, colour: ffffff, shade: ffe27a}
