rim: 7
shapes:
  blade: {line: [[18, 82], [82, 18]], width: 12, mirror: true, colour: ffffff}
  guard: {line: [[18, 58], [42, 82]], width: 10, mirror: true, colour: ffd77a}
