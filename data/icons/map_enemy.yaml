rim: 9
shapes:
  diamond: {star: [50, 50, 40, 40, 2], colour: ff5a44}
