background: [8a6a3c, 3a261c]
shapes:
  disc: {circle: [50, 50, 32], colour: fff4dc}
  ring: {circle: [50, 50, 21], width: 8, colour: c9493c}
  eye: {circle: [50, 50, 7], colour: c9493c}
