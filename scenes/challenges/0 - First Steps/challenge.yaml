name: {en: First Steps, de: Erste Schritte}
description:
  en: Learn to run, jump and ride. Reach the green arch.
  de: Lerne laufen, springen und mitfahren. Erreiche den grünen Bogen.
round_time: 0
numbers: {ferry_seconds: 3}
signs:
  walk: {text: {en: "{forward} runs. Drag the mouse to look around.", de: "Mit {forward} läufst du. Zieh die Maus, um dich umzusehen."}}
  jump: {text: {en: "{jump} jumps over the gaps.", de: "Mit {jump} springst du über die Lücken."}, sound: notice}
  sprint: {text: {en: "Hold {sprint} for a long jump.", de: "Halte {sprint} für einen weiten Sprung."}, sound: notice}
  ride: {text: {en: Wait for the ferry. It carries you., de: Warte auf die Fähre. Sie trägt dich.}, sound: notice}
  finish: {text: {en: "In a match, the first across the line are SAFE.", de: Im Match sind die Ersten im Ziel SAFE.}, sound: notice}
