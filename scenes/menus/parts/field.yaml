layout: {size: [260, 38], padding: [10, 0]}
panel: {colour: 120a08, border: 6b4a2a, radius: 9}
label: {text: "", size: 17}
