layout: {size: [66, 36], anchor: right, padding: [4, 4]}
panel: {radius: 18}
