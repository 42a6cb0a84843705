background: [5a9be0, 18285c]
shapes:
  impact: {star: [66, 40, 32, 16, 8], colour: fff6b8, shade: ffa83c}
  shield: {circle: [42, 57, 29], colour: f4f8ff, shade: 9db3d1}
  field: {circle: [42, 57, 21], colour: 4f9be8, shade: 23509c}
  boss: {circle: [42, 57, 8], colour: ffe9a8, shade: e09a30}
