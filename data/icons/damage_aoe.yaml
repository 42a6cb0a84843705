background: [d9502c, 4d0c10]
shapes:
  blast: {star: [50, 50, 45, 24, 9], colour: ffa030, shade: ff5a20}
  heat: {star: [50, 50, 30, 16, 9], turn: 20, colour: ffe060}
  core: {circle: [50, 50, 11], colour: ffffff}
