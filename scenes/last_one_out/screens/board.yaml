# The next challenge, shown while the door is shut.
extends: menus/parts/board
layout: {anchor: top, offset: [0, 14], size: [560, fit], gap: 2, padding: [22, 10]}
bind: {scope: next}
children:
  round: {bind: {shown: round}, label: {text: {en: "Round {round}  •  {left} left", de: "Runde {round}  •  noch {left} dabei"}, size: 14, colour: d9b97f}}
  name: {extends: menus/parts/heading}
  description: {layout: {size: [fill, fit]}, label: {text: "{description}", size: 17, wrap: true, align: centre}}
  countdown: {bind: {shown: countdown}, label: {text: "{countdown}", size: 48, colour: ffd77a, outline: true}}
