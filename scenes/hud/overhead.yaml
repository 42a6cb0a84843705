# The looks of what hangs in the world. Remove a child to hide that kind.
children:
  waypoint: {layout: {size: [34, 34]}, icon: {name: waypoint}}
  name: {label: {text: "{text}", size: 14, colour: d6f0ff, outline: true}}
  hit: {label: {text: "{text}", size: 19, colour: fff4dc, outline: true}}
  big_hit: {label: {text: "{text}", size: 30, colour: ffd04a, outline: true}}
  hurt: {label: {text: "{text}", size: 22, colour: ff6a52, outline: true}}
  heal: {label: {text: "{text}", size: 19, colour: 8ff07a, outline: true}}
  shield: {label: {text: "{text}", size: 17, colour: 9fe0ff, outline: true}}
