extends: models/damage
children:
  torso:
    children:
      chest: {mesh: {colour: 2858b0, top: 68b8f8}}
      coat: {mesh: {colour: 1c4090, top: 3878d0}}
      hem: {mesh: {colour: e8faff}}
      scarf: {mesh: {colour: e8faff}}
