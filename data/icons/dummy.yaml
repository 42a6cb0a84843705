background: [c9a45c, 5a3a18]
shapes:
  board: {circle: [50, 50, 36], colour: fff4dc}
  ring: {circle: [50, 50, 25], width: 9, colour: c9493c}
  eye: {circle: [50, 50, 9], colour: c9493c}
