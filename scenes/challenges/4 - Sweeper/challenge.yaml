name: {en: The Sweeper, de: Der Kehrbalken}
description:
  en: Jump the beam. It gets faster, hits harder and changes its mind. Stay on longer than the others.
  de: Spring über den Balken. Er wird schneller, trifft härter und wechselt die Richtung. Bleib länger oben als die anderen.
training:
  en: Jump the beam and collect the gems before it sweeps you off.
  de: Spring über den Balken und sammle die Edelsteine, bevor er dich hinunterfegt.
round_time: 75
decisive: true
numbers:
  goal: 10
  degrees_first: 55   # a second
  degrees_last: 290
  knock_first: 9      # metres a second
  knock_last: 22
  reverse_every: 11
signs:
  reverse: {text: {en: "Reverse!", de: "Andersherum!"}, colour: ffd040, sound: gameplace_alarm}
