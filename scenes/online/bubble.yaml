layout: {padding: [10, 5]}
panel: {colour: fff6e0f0, border: 6b4a2a, edge: 1.5, radius: 11}
children:
  short: {bind: {shown: short}, label: {text: "{short}", size: 14, colour: 3a261c}}
  long: {layout: {size: [230, fit]}, bind: {shown: long}, label: {text: "{long}", size: 14, colour: 3a261c, wrap: true}}
