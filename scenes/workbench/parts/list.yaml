layout: {size: [fill, fill], flow: column, gap: 1, padding: [4, 2], scroll: true}
