# Everything over the gameplace. Each part shows while the game supplies its value.
children:
  frame:
    layout: {size: [fill, fill]}
    bind: {shown: safe}
    panel: {border: 48e048d8, edge: 12, radius: 0}
  board: {extends: last_one_out/screens/board}
  timer: {extends: last_one_out/screens/timer}
  sign:
    layout: {anchor: bottom, offset: [0, -96], size: [860, fit]}
    bind: {scope: sign}
    children:
      call: {bind: {shown: not long}, label: {text: "{text}", size: 46, colour: "{colour}", outline: true, align: centre}}
      hint: {bind: {shown: long}, label: {text: "{text}", size: 27, colour: "{colour}", outline: true, align: centre, wrap: true}}
  safe_board: {extends: last_one_out/screens/safe_board}
  training: {extends: last_one_out/screens/training}
  company:
    extends: hud/parts/plate
    layout: {anchor: bottom, offset: [0, -16], flow: column, padding: [14, 6]}
    bind: {scope: company}
    button: {action: end_training}
    children:
      news: {label: {text: {en: "Waiting for a match: {count}", de: "Auf ein Match warten: {count}"}, size: 18, colour: 8ff07a}}
      hint: {label: {text: {en: Click here to end the training, de: "Klicke hier, um das Training zu beenden"}, size: 14}}
  give_up:
    extends: hud/parts/plate
    layout: {anchor: bottom_right, offset: [-16, -16], flow: row, gap: 8, padding: [10, 6]}
    bind: {scope: give_up}
    button: {action: give_up}
    children:
      key: {extends: hud/parts/key}
      text: {label: {text: {en: Give up, de: Aufgeben}, size: 15}}
  spectator: {extends: last_one_out/screens/spectator}
  outcome: {extends: last_one_out/screens/outcome}
  safe: {extends: last_one_out/screens/safe}
  lose: {extends: last_one_out/screens/lose}
  results: {extends: last_one_out/screens/results}
