background: [7d93b3, 1f2940]
shapes:
  helm: {polygon: [[24, 82], [24, 82], [22, 16], [78, 16], [76, 82], [76, 82]], smooth: true, colour: ffffff, shade: 8aa3c4}
  visor: {polygon: [[31, 45], [69, 45], [69, 55], [55, 58], [55, 82], [45, 82], [45, 58], [31, 55]], colour: 1f2940}
  crest: {line: [[50, 16], [50, 36]], width: 8, colour: f2b544}
