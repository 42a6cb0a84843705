rim: 6
shapes:
  disc: {circle: [50, 50, 40], colour: b86af5, shade: 5a24b8}
  swirl: {line: [[50, 52], [60, 46], [50, 34], [34, 48], [46, 68], [72, 60], [72, 30], [44, 19]], smooth: true, width: 7, colour: f3e2ff}
