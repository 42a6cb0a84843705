background: [f0783c, 6b1610]
shapes:
  flame: {polygon: [[52, 12], [52, 12], [58, 32], [70, 42], [72, 32], [72, 32], [84, 62], [68, 85], [32, 85], [18, 60], [32, 36], [32, 36], [38, 46], [40, 26]], smooth: true, colour: ffd04a, shade: ff7a26}
  core: {polygon: [[51, 46], [51, 46], [66, 68], [58, 81], [42, 81], [35, 68]], smooth: true, colour: fffbe0, shade: ffe27a}
