layout: {size: [fill, fill]}
bind: {scope: lose, opacity: opacity}
panel: {colour: 500808a0, shade: 200404d0, radius: 0}
children:
  middle:
    layout: {flow: column}
    children:
      picture: {layout: {size: [190, 190]}, icon: {name: knocked_out}}
      word: {label: {text: {en: LOSE, de: VERLOREN}, size: 92, colour: ff6a52, outline: true}}
      why: {bind: {shown: why}, label: {text: "{why}", size: 28, colour: ffd77a, outline: true}}
      line: {label: {text: {en: "You are out. Your points: {points}", de: "Du bist raus. Deine Punkte: {points}"}, size: 24, outline: true}}
