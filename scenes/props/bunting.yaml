# 5 m of pennants along x, sagging in the middle.
children:
  arc:
    at: [0, 7, 0]
    children:
      spoke:
        turn: [0, 0, -16.2]
        repeat: {count: 4, turn: [0, 0, 9.9]}
        children:
          red: &pennant {at: [0, -7.4, 0], turn: [0, 0, 180], mesh: &cloth {shape: gable, size: [0.36, 0.44, 0.02], sway: 0.02, veil: true, colour: d83c38}}
          cord: {at: [0, -7.41, 0], mesh: {size: [1.3, 0.025, 0.03], veil: true, colour: f4e0b4}}
          before: {turn: [0, 0, -3.3], children: {blue: {<<: *pennant, mesh: {<<: *cloth, colour: 3c88d8}}}}
          after: {turn: [0, 0, 3.3], children: {gold: {<<: *pennant, mesh: {<<: *cloth, colour: f8c040}}}}
