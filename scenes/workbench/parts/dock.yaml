layout: {flow: column, gap: 5, padding: [8, 8]}
panel: {colour: 2a1b14, shade: 1c110c, border: 9a6f3c, edge: 1.5, radius: 10}
