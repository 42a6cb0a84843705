background: [6f95c4, 1c2b4d]
shapes:
  blade: {polygon: [[50, 0], [59, 13], [59, 66], [41, 66], [41, 13]], turn: 45, colour: ffffff, shade: b9cbe0}
  ridge: {line: [[50, 14], [50, 64]], width: 2.5, turn: 45, colour: 8aa3c4}
  grip: {line: [[50, 70], [50, 90]], width: 9, turn: 45, colour: 8a5a30}
  guard: {line: [[33, 68], [67, 68]], width: 8, turn: 45, colour: f2b544}
  pommel: {circle: [50, 93, 7], turn: 45, colour: f2b544}
