panel: {colour: 120a08e6, radius: 5}
