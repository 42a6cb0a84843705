rim: 6
shapes:
  disc: {circle: [50, 50, 42], colour: 7ad95c, shade: 2f8a35}
  tick: {line: [[29, 52], [44, 67], [71, 35]], width: 13, colour: ffffff}
