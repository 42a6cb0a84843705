# What the client places by itself. The blaster is in the space of a hunter's eye, and the beam is 1 m along +z.
children:
  blaster:
    children:
      held:
        at: [-0.11, -0.11, 0.13]
        turn: [88, 0, 0]
        children:
          barrel: {mesh: {shape: cylinder, size: [0.06, 0.17, 0.06], sides: 14, smooth: true, profile: [0.8, 1, 1, 0.75], colour: f2c83d}}
          nozzle: {at: [0, 0.17, 0], mesh: {shape: cylinder, size: [0.034, 0.06, 0.034], sides: 12, smooth: true, profile: [0.8, 0.8, 1.3], colour: 3b3f58}}
          tank: {at: [0, 0.08, -0.04], mesh: {shape: ball, size: [0.04, 0.07, 0.04], sides: 12, smooth: true, colour: ff5fa2, glow: 0.4}}
  beam:
    children:
      line: {turn: [90, 0, 0], mesh: {size: [0.025, 1, 0.025], colour: ff5fa2, glow: 1}}
  splat:
    children:
      blob: {mesh: &paint {shape: ball, size: 0.14, sides: 8, smooth: true, colour: ff5fa2, glow: 0.6}}
      drops: {scatter: {count: 5, inner: 0.07, outer: 0.13}, mesh: {<<: *paint, size: 0.06}}
  flake: {mesh: {size: [0.07, 0.01, 0.05], colour: ffffff, glow: 0.7}}
