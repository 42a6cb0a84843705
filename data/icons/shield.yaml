rim: 8
shapes:
  shield: {polygon: [[50, 10], [82, 22], [78, 62], [50, 90], [22, 62], [18, 22]], colour: e2f4ff}
