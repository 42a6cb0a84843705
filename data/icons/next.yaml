rim: 0
shapes:
  chevron: {line: [[36, 16], [68, 50], [36, 84]], width: 18, colour: ffd77a}
