rim: 6
shapes:
  walls: {polygon: [[22, 48], [78, 48], [78, 88], [22, 88]], colour: fff0cf}
  roof: {polygon: [[50, 12], [91, 54], [9, 54]], colour: f0684a, shade: b8382c}
  door: {polygon: [[42, 64], [58, 64], [58, 88], [42, 88]], colour: 7d4a22}
