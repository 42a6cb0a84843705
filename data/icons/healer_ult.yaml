background: [ffb870, 8a3a5a]
rim: 2
shapes:
  rays: {star: [50, 62, 50, 28, 12], colour: fffbe0, shade: ffd04a}
  sun: {circle: [50, 62, 22], colour: ffffff, shade: ffb03c}
  hills: {polygon: [[-10, 74], [-10, 74], [22, 60], [52, 78], [82, 62], [110, 74], [110, 74], [110, 110], [110, 110], [-10, 110], [-10, 110]], smooth: true, colour: 6fd36a, shade: 14502e}
