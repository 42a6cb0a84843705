background: [b3c94a, 2e5216]
shapes:
  rays: {polygon: [[50, 4], [58, 23], [42, 23]], copies: 10, colour: fff6b8, shade: ffd04a}
  sun: {circle: [50, 50, 21], colour: fffbe0, shade: ffc23c}
