# 12 m along x. What holds players in is higher than what they see, so that the camera looks over it.
solid: {size: [12, 9, 0.3]}
children:
  rails: {at: [0, 0.45, 0], repeat: {count: 2, step: [0, 0.55, 0]}, mesh: {size: [12, 0.16, 0.14], colour: f4e4c0}}
  posts: {at: [-6, 0, 0], repeat: {count: 7, step: [2, 0, 0]}, mesh: {size: [0.26, 1.35, 0.26], colour: b43830, top: e85840}}
