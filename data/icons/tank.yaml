background: [5aa8f0, 16336b]
shapes:
  shield: {polygon: [[50, 17], [50, 17], [64, 26], [77, 26], [77, 26], [77, 66], [50, 86], [50, 86], [23, 66], [23, 26], [23, 26], [36, 26]], smooth: true, colour: ffffff, shade: a9bfd9}
  field: {polygon: [[50, 27], [50, 27], [60, 33], [69, 33], [69, 33], [69, 62], [50, 76], [50, 76], [31, 62], [31, 33], [31, 33], [40, 33]], smooth: true, colour: 4f9be8, shade: 23509c}
  boss: {star: [50, 50, 15, 6, 4], colour: ffd77a}
