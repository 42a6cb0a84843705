name: {en: Thin Ice, de: Dünnes Eis}
description:
  en: Every floe that you touch sinks, and the rim melts for good. Stay dry longer than the others.
  de: Jede Scholle, die du berührst, versinkt, und der Rand schmilzt für immer. Bleib länger trocken als die anderen.
training:
  en: Every floe that you touch sinks, and the rim melts for good. Crack enough of them without falling.
  de: Jede Scholle, die du berührst, versinkt, und der Rand schmilzt für immer. Knacke genug davon, ohne zu fallen.
round_time: 70
decisive: true
pitch: 40
distance: 14
numbers:
  goal: 70
  calm: 1.5           # seconds before the first floe cracks
  holds_first: 1.5    # seconds from a touch to sinking
  holds_last: 0.8
  sunk_first: 2.5     # seconds until it is back
  sunk_last: 5
  melt_every: 9
signs:
  melting: {text: {en: The rim is melting!, de: Der Rand schmilzt!}, colour: ff8a60, sound: gameplace_alarm}
