background: [e0402c, 3d0808]
shapes:
  eyes: {polygon: [[14, 26], [45, 44], [38, 54], [20, 48]], mirror: true, colour: fff6b8, shade: ffb03c}
  teeth: {polygon: [[24, 82], [32, 64], [41, 74], [50, 62], [59, 74], [68, 64], [76, 82]], colour: ffffff}
