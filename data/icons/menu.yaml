rim: 0
shapes:
  teeth: {line: [[50, 9], [50, 20]], width: 17, copies: 8, colour: ffe9b8}
  wheel: {circle: [50, 50, 26], width: 19, colour: ffe9b8}
