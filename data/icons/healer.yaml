background: [6fd36a, 14502e]
shapes:
  upright: {line: [[50, 28], [50, 72]], width: 20, colour: ffffff, shade: e2f8cc}
  across: {line: [[28, 50], [72, 50]], width: 20, colour: f3fce8}
  heart: {star: [50, 50, 12, 5, 4], colour: f2b544}
