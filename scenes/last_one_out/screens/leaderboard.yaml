# Shown over the board on the tavern's wall.
extends: menus/parts/board
layout: {size: [280, fit], gap: 4, padding: [16, 10]}
panel: {radius: 6, shadow: 0}
bind: {opacity: opacity}
children:
  title: {label: {text: {en: "Last One Out: the best", de: "Last One Out: die Besten"}, size: 19, colour: ffd77a}}
  rows: {extends: last_one_out/screens/ranks}
  empty:
    layout: {size: [fill, fit]}
    bind: {shown: not rows}
    label:
      text:
        en: Nobody has scored yet. Points come from matches between people.
        de: Noch hat niemand gepunktet. Punkte gibt es in Matches unter Menschen.
      size: 15
      wrap: true
      align: centre
  mine: {bind: {shown: points}, label: {text: {en: "Your points: {points}", de: "Deine Punkte: {points}"}, size: 15, colour: 8ff07a}}
