layout: {size: [54, 54], padding: [3, 3]}
panel: {colour: 1b100c, border: "{colour}", edge: 3, radius: 99}
icon: {value: icon, radius: 99}
