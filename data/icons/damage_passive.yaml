background: [b8442c, 3d0c10]
shapes:
  ring: {circle: [50, 50, 35], width: 6, colour: ffd77a, shade: d9802a}
  flame: {polygon: [[52, 22], [52, 22], [56, 40], [72, 56], [62, 75], [38, 75], [29, 56], [44, 42]], smooth: true, colour: fff6b8, shade: ff8a26}
