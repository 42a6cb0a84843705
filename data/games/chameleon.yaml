name: {en: Chameleon, de: Chamäleon}
description:
  en: Hide and seek with body paint. Climb anywhere, paint yourself into the wall, and hold still.
  de: Verstecken mit Körperfarbe. Klettere überallhin, male dich in die Wand und halte still.
advice:
  en: "Classic: who is found watches. Conversion: who is found hunts too, and hiders do not see each other."
  de: "Klassisch: Wer gefunden wird, schaut zu. Bekehrung: Wer gefunden wird, jagt mit, und Versteckte sehen einander nicht."
icon: chameleon
lobby: chameleon/lobby
fewest: 2
most: 10
options:
  mode:
    name: {en: Mode, de: Modus}
    choices:
      classic: {en: Classic, de: Klassisch}
      conversion: {en: Conversion, de: Bekehrung}
  map:
    name: {en: Map, de: Karte}
    choices:  # scenes in chameleon/maps/
      room: {en: The Room, de: Das Zimmer}
      market: {en: Market Hall, de: Markthalle}
  hide_seconds:
    name: {en: Hiding, de: Verstecken}
    choices:
      default: "{hide_seconds} s"
      "120": 120 s
      "180": 180 s
      "30": 30 s
  seek_seconds:
    name: {en: Seeking, de: Suchen}
    choices:
      default: "{seek_seconds} s"
      "180": 180 s
      "300": 300 s
      "60": 60 s
  whistle_every:
    name: {en: Forced whistle, de: Pfeifzwang}
    choices:
      "0": {en: "Off", de: Aus}
      "30": {en: Every 30 s, de: Alle 30 s}
      "15": {en: Every 15 s, de: Alle 15 s}
