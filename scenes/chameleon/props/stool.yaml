children:
  foot: {extends: chameleon/props/drum, scale: [0.14, 0.55, 0.14], mesh: {colour: 4a4452}}
  seat: {extends: chameleon/props/drum, at: [0, 0.55, 0], scale: [0.6, 0.14, 0.6], mesh: {colour: d9483b}}
