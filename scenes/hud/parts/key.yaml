layout: {padding: [6, 1]}
panel: {colour: fff4dc, shade: d9c39a, border: 3a261c, edge: 1, radius: 5}
label: {text: "{key}", size: 13, colour: 3a261c, align: centre}
