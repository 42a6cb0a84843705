name: {en: Rapids Run, de: Wildwasserlauf}
description:
  en: Race over rafts, past the rams and across the wheels. Only the first through the arch are SAFE.
  de: Renne über Flöße, an den Rammen vorbei und über die Räder. Nur die Ersten im Ziel sind SAFE.
training:
  en: Race over rafts, past the rams and across the wheels to the green arch.
  de: Renne über Flöße, an den Rammen vorbei und über die Räder zum grünen Bogen.
round_time: 80
decisive: true
numbers:
  mercy: 40
  haste: 0.12         # how much faster everything moves in each later round
  raft_seconds: 5     # there and back
  ram_seconds: 3.2
  wheel_seconds: 7
  buoy_seconds: 3
signs:
  no_mercy: {text: {en: "From now on a fall is final!", de: "Ab jetzt ist jeder Sturz endgültig!"}, colour: ff8a60, sound: gameplace_alarm}
