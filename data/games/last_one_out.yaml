name: {en: Last One Out, de: Last One Out}
description:
  en: Race, dodge and remember your way through one challenge after another. The last one left wins.
  de: Renne, weiche aus und merk dir den Weg, Challenge für Challenge. Wer zuletzt übrig ist, gewinnt.
advice:
  en: Alone you train. With other people or with bots you play a match, and each challenge that you meet in one is unlocked for training.
  de: Allein trainierst du. Mit anderen oder mit Bots spielst du ein Match, und jede Challenge daraus wird fürs Training frei.
icon: crown
lobby: last_one_out/lobby
fewest: 1
most: 16
options:
  bots:
    name: {en: Bots, de: Bots}
    choices:
      0: {en: None, de: Keine}
      1: {en: 1 bot, de: 1 Bot}
      3: {en: 3 bots, de: 3 Bots}
      7: {en: 7 bots, de: 7 Bots}
      15: {en: Fill up to 16, de: Auf 16 auffüllen}
