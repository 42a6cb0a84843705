name: {en: Musical Stools, de: Reise nach Jerusalem}
description:
  en: When the music stops, jump to a stool before the carousel sinks. Each takes one player, and there are ever fewer.
  de: Wenn die Musik stoppt, spring auf einen Hocker, bevor das Karussell sinkt. Jeder trägt nur einen, und es werden weniger.
training:
  en: When the music stops, find the stool and jump on it before the carousel sinks. Last through every song.
  de: Wenn die Musik stoppt, finde den Hocker und spring darauf, bevor das Karussell sinkt. Überstehe jedes Lied.
round_time: 0
decisive: true
music: music_carousel
pitch: 42
distance: 18
numbers:
  goal: 5
  song: 4.5           # seconds, give or take a third
  grace_first: 5.5    # seconds from the last note until the carousel sinks
  grace_last: 3
  fewer: 0.2          # the share of the players that goes without, from the second song on
signs:
  dance: {text: {en: Wait for the music to stop, de: "Warte, bis die Musik stoppt"}}
  sit: {text: {en: "Grab a stool!", de: "Schnapp dir einen Hocker!"}, colour: ffd040, sound: gameplace_alarm}
  no_stool: {text: {en: You had no stool., de: Du hattest keinen Hocker.}}
