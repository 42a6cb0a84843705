# Holds up a deck, from the water to its underside.
mesh: {shape: cylinder, size: [0.7, 3.2, 0.7], sides: 6, colour: 3c2c24, top: 74502c}
