layout: {size: [fill, fill], flow: column, gap: 6, scroll: true}
