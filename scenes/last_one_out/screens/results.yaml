layout: {size: [fill, fill]}
bind: {scope: results}
children:
  headline:
    layout: {anchor: top, offset: [0, 24], flow: column}
    children:
      mine: {bind: {shown: won}, label: {text: {en: "You win!", de: "Du gewinnst!"}, size: 54, colour: ffd77a, outline: true}}
      theirs: {bind: {shown: not won}, label: {text: {en: "{winner} wins!", de: "{winner} gewinnt!"}, size: 46, colour: ffd77a, outline: true}}
  table:
    extends: menus/parts/board
    layout: {anchor: right, offset: [-20, 40], size: [300, fit], gap: 4, padding: [18, 12]}
    children:
      head:
        layout: {size: [fill, 28]}
        children:
          title: {layout: {anchor: left}, label: {text: {en: Results, de: Ergebnis}, size: 22, colour: ffd77a}}
          points: {layout: {anchor: right}, label: {text: {en: Points, de: Punkte}, size: 14, colour: d9b97f}}
      rows: {extends: last_one_out/screens/ranks}
      unranked:
        layout: {size: [fill, fit]}
        bind: {shown: not ranked}
        label:
          text: {en: Matches with bots do not reach the leaderboard., de: Matches mit Bots zählen nicht für die Bestenliste.}
          size: 13
          colour: bfa888
          wrap: true
          align: centre
