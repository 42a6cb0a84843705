extends: workbench/parts/button
layout: {size: [fill, 24], padding: [2, 0]}
panel: {colour: "{colour}"}
label: {text: "{name}"}
