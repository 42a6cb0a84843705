shapes:
  rays: {star: [50, 50, 49, 38, 14], colour: d8ffb0, shade: 7ad95c}
  shield: {polygon: [[50, 16], [50, 16], [78, 26], [78, 26], [78, 66], [50, 86], [50, 86], [22, 66], [22, 26], [22, 26]], smooth: true, colour: 58c848, shade: 1f7a30}
  tick: {line: [[35, 50], [46, 62], [66, 37]], width: 9, colour: ffffff}
rim: 1.5
