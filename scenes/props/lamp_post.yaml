solid: {shape: cylinder, size: [0.3, 3, 0.3]}
mesh: {size: [0.2, 3.1, 0.2], profile: [1.3, 1, 0.9], colour: 4c3020, top: 6c4428}
children:
  arm: {at: [-0.3, 2.85, 0], mesh: {size: [0.9, 0.12, 0.12], colour: 5c3824}}
  lantern: {extends: props/lantern, at: [-0.6, 2.28, 0]}
