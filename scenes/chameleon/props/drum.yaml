solid: {shape: cylinder, size: 1}
mesh: {shape: cylinder, size: 1, sides: 14, smooth: true, colour: c8a070}
