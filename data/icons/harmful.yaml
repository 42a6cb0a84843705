rim: 9
shapes:
  down: {polygon: [[12, 20], [88, 20], [50, 86]], colour: ff6a52}
