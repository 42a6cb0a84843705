layout: {size: [fit, 24], padding: [8, 0]}
panel: {colour: "573620", border: 2a1912, edge: 1, radius: 6}
label: {text: "", size: 13, align: centre}
