extends: boss
shapes:
  horns: null
  eyes: {polygon: null, circle: [38, 53, 8], colour: 3a261c}
