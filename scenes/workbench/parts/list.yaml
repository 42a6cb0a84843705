layout: {size: [fill, fill], flow: column, gap: 1, padding: [6, 4], scroll: true}
panel: {colour: 120a08a0, radius: 6}
