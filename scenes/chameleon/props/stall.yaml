# It faces +z. The awning is a ceiling from below and a floor from above.
children:
  counter: {extends: chameleon/props/block, at: [0, 0, 0.6], scale: [3.6, 0.8, 1], mesh: {colour: 3a86c8}}
  skirt: {at: [-1.6, 0, 1.105], repeat: {count: 5, step: [0.8, 0, 0]}, mesh: {shape: panel, size: [0.4, 0.8, 1], colour: fff4e0}}
  left: {extends: chameleon/props/crate, at: [-1.2, 0.8, 0.6]}
  right: {extends: chameleon/props/crate, at: [1.2, 0.8, 0.6], children: {rows: {children: {fruit: {mesh: {colour: 78b838}}}}}}
  front_posts: &posts {extends: chameleon/props/block, at: [-1.9, 0, 1.1], scale: [0.14, 2.8, 0.14], repeat: {count: 2, step: [3.8, 0, 0]}, mesh: {colour: 6a4428, tiles: null}}
  back_posts: {<<: *posts, at: [-1.9, 0, -1.1]}
  awning: {at: [0, 2.8, 0], solid: {size: [4, 0.3, 2.6]}}
  cloth: {at: [-1.8, 2.8, 0], repeat: {count: 5, step: [0.8, 0, 0]}, mesh: {size: [0.4, 0.3, 2.6], colour: 3a86c8}}
  pale_cloth: {at: [-1.4, 2.8, 0], repeat: {count: 5, step: [0.8, 0, 0]}, mesh: {size: [0.4, 0.3, 2.6], colour: fff4e0}}
