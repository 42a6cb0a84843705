shapes:
  arch: {polygon: [[12, 92], [12, 92], [10, 5], [90, 5], [88, 92], [88, 92]], smooth: true, colour: e8d2a8, shade: 9a7a58}
  joints: {line: [[13, 70], [27, 70], [27, 48], [15, 44], [28, 48], [35, 29], [26, 20]], width: 1.5, mirror: true, colour: 7d5f42}
  hearth: {polygon: [[26, 92], [26, 92], [25, 21], [75, 21], [74, 92], [74, 92]], smooth: true, colour: 3a1a5c, shade: 8a2c1c}
  keystone: {polygon: [[41, 5], [59, 5], [56, 24], [44, 24]], colour: ffd77a, shade: d9902a}
  flame: {polygon: [[52, 36], [52, 36], [55, 52], [63, 60], [64, 53], [64, 53], [73, 74], [62, 90], [38, 90], [28, 73], [38, 55], [38, 55], [42, 62], [43, 47]], smooth: true, colour: ffd04a, shade: ff6a20}
  core: {polygon: [[51, 63], [51, 63], [61, 79], [56, 88], [44, 88], [40, 79]], smooth: true, colour: fffbe0, shade: ffe27a}
  step: {line: [[9, 92], [91, 92]], width: 7, colour: b8966a}
