name: {en: Memory Path, de: Pfad der Erinnerung}
description:
  en: Remember the glowing path, because all the other slabs are trapdoors. Only the first across are SAFE.
  de: Merk dir den leuchtenden Pfad, denn jede andere Platte ist eine Falltür. Nur die Ersten im Ziel sind SAFE.
training:
  en: Remember the glowing path, because all the other slabs are trapdoors. Reach the green arch.
  de: Merk dir den leuchtenden Pfad, denn jede andere Platte ist eine Falltür. Erreiche den grünen Bogen.
round_time: 70
decisive: true
pitch: 36
distance: 20
numbers:
  mercy: 40
  study: 4.5          # seconds before the barrier sinks
  glimpse_every: 12
  glimpse_first: 1.4  # seconds
  glimpse_last: 0.3
signs:
  study: {text: {en: "Remember the path!", de: "Merk dir den Pfad!"}, colour: ffd040, sound: notice}
  go: {text: {en: "GO!", de: "LOS!"}, colour: 7af060, sound: gameplace_go}
  no_mercy: {text: {en: "From now on a fall is final!", de: "Ab jetzt ist jeder Sturz endgültig!"}, colour: ff8a60, sound: gameplace_alarm}
