layout: {size: [fill, fit], flow: column}
bind: {each: rows}
children:
  row:
    layout: {size: [fill, 23], flow: row, gap: 8}
    children:
      rank: {layout: {size: [22, fit]}, label: {text: "{rank}", colour: d9b97f, align: right}}
      other: {layout: {size: [fill, fit]}, bind: {shown: not me}, label: {text: "{name}"}}
      me: {layout: {size: [fill, fit]}, bind: {shown: me}, label: {text: "{name}", colour: 8ff07a}}
      points: {label: {text: "{points}"}}
