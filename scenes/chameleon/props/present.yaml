children:
  box: {extends: chameleon/props/block, mesh: {colour: 8c50b8}}
  ribbon: {repeat: {count: 2, turn: 90}, mesh: {size: [0.2, 1.01, 1.02], colour: f2d43d}}
