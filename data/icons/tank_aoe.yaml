background: [c99a5a, 3d2412]
shapes:
  quake: {polygon: [[8, 58], [28, 68], [50, 60], [72, 68], [92, 58], [82, 76], [94, 86], [68, 86], [50, 95], [32, 86], [6, 86], [18, 76]], colour: fff0a0, shade: ff9a30}
  boot: {polygon: [[30, 14], [58, 14], [58, 46], [74, 54], [78, 72], [28, 72]], colour: f4f8ff, shade: 8aa3c4}
  cuff: {line: [[29, 17], [59, 17]], width: 10, colour: 4f9be8}
  sole: {line: [[30, 72], [76, 72]], width: 7, colour: 5a3a22}
