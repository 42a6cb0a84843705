name: {en: "Red Light, Green Light", de: "Rotes Licht, grünes Licht"}
description:
  en: Run while the owl looks away. Whoever still moves when it looks is out, and only the first across are SAFE.
  de: Lauf, solange die Eule wegsieht. Wer sich bewegt, wenn sie hersieht, ist raus. Nur die Ersten im Ziel sind SAFE.
training:
  en: Run while the owl looks away, and stand still when it looks. Reach the green arch.
  de: Lauf, solange die Eule wegsieht, und steh still, wenn sie hersieht. Erreiche den grünen Bogen.
round_time: 60
decisive: true
pitch: 15
distance: 11
numbers:
  green_first: 2.4    # seconds, give or take two fifths
  green_last: 1.2
  warning_first: 1.0
  warning_last: 0.55
  red: 1.6
  still: 0.6          # metres a second that count as standing
signs:
  green: {text: {en: "RUN!", de: "LAUF!"}, colour: 7af060, sound: gameplace_go}
  warning: {text: {en: "STOP!", de: "STOPP!"}, colour: ffd040, sound: gameplace_alarm}
  red: {text: {en: "DON'T MOVE", de: NICHT BEWEGEN}, colour: ff5040, sound: gameplace_hoot}
  moved: {text: {en: The owl saw you move., de: "Die Eule hat gesehen, dass du dich bewegst."}}
