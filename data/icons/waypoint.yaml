rim: 6
shapes:
  chevron: {polygon: [[14, 16], [50, 34], [86, 16], [50, 88]], colour: fff2b0, shade: f2a030}
