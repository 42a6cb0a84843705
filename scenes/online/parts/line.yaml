layout: {size: [fill, fit]}
bind: {opacity: opacity}
children:
  say: {extends: online/parts/words, bind: {shown: say}, label: {text: "{say}"}}
  party: {extends: online/parts/words, bind: {shown: party}, label: {text: "{party}", colour: 9fd8ff}}
  whisper: {extends: online/parts/words, bind: {shown: whisper}, label: {text: "{whisper}", colour: f2b0ff}}
  emote: {extends: online/parts/words, bind: {shown: emote}, label: {text: "{emote}", colour: ffc08a}}
  system: {extends: online/parts/words, bind: {shown: system}, label: {text: "{system}", colour: ffe27a}}
