rim: 6
shapes:
  arch: {polygon: [[18, 90], [18, 90], [16, 8], [84, 8], [82, 90], [82, 90]], smooth: true, colour: f0e2c8, shade: a8957d}
  door: {polygon: [[33, 90], [33, 90], [32, 27], [68, 27], [67, 90], [67, 90]], smooth: true, colour: 9ff0ff, shade: 2c8ae0}
