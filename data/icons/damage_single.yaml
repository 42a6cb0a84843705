background: [c9482c, 3d0c14]
shapes:
  tail: {polygon: [[92, 8], [78, 40], [88, 38], [58, 78], [22, 42], [60, 12], [58, 24]], colour: ff6a26, shade: ffb03c}
  ball: {circle: [39, 61, 26], colour: ffc23c, shade: ff7a26}
  heat: {polygon: [[72, 28], [52, 70], [30, 48]], colour: ffe27a}
  core: {circle: [39, 61, 16], colour: fffbe0, shade: ffe27a}
