shapes:
  burst: {star: [50, 50, 49, 34, 11], colour: ff8a60, shade: b42020}
  cross: {line: [[35, 35], [65, 65]], width: 12, mirror: true, colour: ffffff}
rim: 1.5
