# What the client places by itself. The blaster is in the space of a hunter's eye, and the beam is 1 m along +z.
children:
  blaster:
    children:
      held:
        at: [-0.14, -0.125, 0.22]
        turn: [88, 0, 0]
        children:
          barrel: {mesh: {shape: cylinder, size: [0.05, 0.11, 0.05], sides: 14, smooth: true, profile: [0.7, 1, 1, 1, 0.8], colour: f2c83d}}
          rings: {at: [0, 0.03, 0], repeat: {count: 2, step: [0, 0.045, 0]}, mesh: &steel {shape: cylinder, size: [0.055, 0.009, 0.055], sides: 14, colour: 3b3f58}}
          nozzle: {at: [0, 0.11, 0], mesh: {<<: *steel, size: [0.024, 0.07, 0.024], profile: [0.8, 0.8, 0.8, 1.6]}}
          grip: {at: [0, 0.015, 0.015], turn: [105, 0, 0], mesh: {size: [0.022, 0.08, 0.032], colour: 3b3f58}}
          hand: {at: [0, 0.01, 0.05], mesh: {shape: ball, size: [0.055, 0.065, 0.05], sides: 12, smooth: true, colour: d9483b}}
          tank: {at: [0, 0.055, -0.02], turn: [-90, 0, 0], mesh: {shape: cylinder, size: [0.026, 0.03, 0.026], sides: 10, profile: [0.5, 1, 1], colour: ff5fa2, glow: 0.4}}
  beam:
    children:
      line: {turn: [90, 0, 0], mesh: {size: [0.025, 1, 0.025], colour: ff5fa2, glow: 1}}
  splat:
    children:
      blob: {mesh: &paint {shape: ball, size: 0.14, sides: 8, smooth: true, colour: ff5fa2, glow: 0.6}}
      drops: {scatter: {count: 5, inner: 0.07, outer: 0.13}, mesh: {<<: *paint, size: 0.06}}
  flake: {mesh: {size: [0.07, 0.01, 0.05], colour: ffffff, glow: 0.7}}
