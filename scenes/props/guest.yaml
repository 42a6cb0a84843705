# Sits on a stool 0.45 m high.
extends: models/hero
children:
  legs: {at: [0.13, 0.55, 0], turn: [-55, 0, 0]}
  torso: {at: [0, 0.6, 0], children: {chest: {mesh: {colour: 6c4890, top: 9870c0}}}}
  head: {at: [0, 1.14, 0], turn: [0, -25, 0], children: {hair: {mesh: {colour: a8a4a8, top: e8e4e0}}}}
  arms: {at: [0.31, 1.02, 0], turn: [-70, -18, 0], children: {sleeve: {mesh: {colour: 8860b0}}}}
