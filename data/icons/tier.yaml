background: [9a5ad9, 24104d]
shapes:
  crown: {polygon: [[16, 30], [35, 48], [50, 20], [65, 48], [84, 30], [76, 76], [24, 76]], colour: fff0a0, shade: e09a30}
  jewel: {circle: [50, 60, 7], colour: e0405a}
