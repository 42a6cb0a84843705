solid: {shape: cylinder, size: [0.9, 1.1, 0.9]}
mesh: {shape: cylinder, size: [0.9, 1.1, 0.9], profile: [0.8, 1, 1, 0.8], sides: 9, vary: 0.1, colour: 84502c, top: a86c38}
children:
  hoops: {at: [0, 0.28, 0], repeat: {count: 2, step: [0, 0.47, 0]}, mesh: {shape: cylinder, size: [0.92, 0.07, 0.92], sides: 9, smooth: true, colour: 3c3840, reach: near}}
