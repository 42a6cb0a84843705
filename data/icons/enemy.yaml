background: [b8483c, 3d0c14]
shapes:
  horns: {polygon: [[22, 14], [42, 34], [28, 46]], mirror: true, colour: fff4dc}
  head: {circle: [50, 56, 27], colour: b87ae0, shade: 6a3a9c}
  eyes: {polygon: [[31, 48], [46, 56], [36, 61]], mirror: true, colour: fff06a}
  mouth: {line: [[41, 70], [50, 73], [59, 70]], width: 4, colour: 24104d}
