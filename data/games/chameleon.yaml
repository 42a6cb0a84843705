name: {en: Chameleon, de: Chamäleon}
description:
  en: Hide and seek with body paint. Climb anywhere, paint yourself into the wall, and hold still.
  de: Verstecken mit Körperfarbe. Klettere überallhin, male dich in die Wand und halte still.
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
      default: {en: Normal, de: Normal}
      "30": 30 s
      "120": {en: 2 min, de: 2 min}
      "180": {en: 3 min, de: 3 min}
  seek_seconds:
    name: {en: Seeking, de: Suchen}
    choices:
      default: {en: Normal, de: Normal}
      "60": {en: 1 min, de: 1 min}
      "180": {en: 3 min, de: 3 min}
      "300": {en: 5 min, de: 5 min}
  whistle_every:
    name: {en: Forced whistle, de: Pfeifzwang}
    choices:
      "0": {en: "Off", de: Aus}
      "30": {en: Every 30 s, de: Alle 30 s}
      "15": {en: Every 15 s, de: Alle 15 s}
