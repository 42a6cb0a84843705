# 15 m wide and 90 m long: x runs from -7.5 to 7.5, and z from 0 to 90.
children:
  sides: {at: [-8, 0, 45], repeat: {count: 2, step: [16, 0, 0]}, solid: {size: [1, 8, 92]}}
  ends: {at: [0, 0, -0.5], repeat: {count: 2, step: [0, 0, 91]}, solid: {size: [15, 8, 1]}}
  partitions:
    at: [0, 0, 10]
    repeat: {count: 5, step: [0, 0, 14]}
    children:
      halves: {at: [-5.25, 0, 0], repeat: {count: 2, step: [10.5, 0, 0]}, solid: {size: [4.5, 8, 1]}}
