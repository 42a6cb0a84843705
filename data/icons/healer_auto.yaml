background: [4fb37a, 0f3d2e]
shapes:
  large: {star: [42, 56, 32, 10, 4], colour: ffffff, shade: b8f5a0}
  small: {star: [74, 26, 16, 5, 4], colour: fff6b8}
  mote: {circle: [76, 74, 6], colour: b8f5a0}
