layout: {size: [260, 46], padding: [10, 0]}
panel: {colour: 7d5434, shade: 573620, border: 2a1912, edge: 2.5, radius: 12}
label: {text: "{name}", size: 20, align: centre}
