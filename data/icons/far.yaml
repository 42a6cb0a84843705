rim: 7
shapes:
  shaft: {line: [[30, 50], [70, 50]], width: 12, colour: ffffff}
  heads: {polygon: [[8, 50], [34, 26], [34, 74]], mirror: true, colour: ffffff}
