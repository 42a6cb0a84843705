background: [d9642c, 4d1210]
shapes:
  spark: {star: [46, 54, 36, 10, 4], colour: fff6b8, shade: ffb03c}
  core: {circle: [46, 54, 7], colour: ffffff}
  ember: {star: [76, 24, 14, 5, 4], colour: ffd04a}
