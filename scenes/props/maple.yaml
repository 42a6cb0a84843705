extends: props/oak
children:
  crown: {mesh: {colour: c4501c, top: ffb83c}}
  boughs: {mesh: {colour: b0401c, top: f89830}}
