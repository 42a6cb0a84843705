background: [a56af0, 24125c]
shapes:
  was: {polygon: [[10, 30], [20, 30], [34, 50], [20, 70], [10, 70], [24, 50]], colour: b89af0}
  between: {polygon: [[28, 24], [41, 24], [59, 50], [41, 76], [28, 76], [46, 50]], colour: dcc8ff}
  is: {polygon: [[50, 17], [67, 17], [91, 50], [67, 83], [50, 83], [74, 50]], colour: ffffff, shade: c8f0ff}
