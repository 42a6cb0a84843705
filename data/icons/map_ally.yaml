rim: 9
shapes:
  dot: {circle: [50, 50, 38], colour: ffffff}
  centre: {circle: [50, 50, 24], colour: 4fb0ff}
