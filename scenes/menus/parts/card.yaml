panel: {colour: 1b100c88, radius: 10}
