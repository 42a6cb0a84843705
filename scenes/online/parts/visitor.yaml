# Who is coming: a known character, a new one, or one with a recovery code.
layout: {size: [fill, fit], flow: column, gap: 6}
children:
  known:
    extends: online/parts/row
    bind: {shown: known}
    children:
      caption: {label: {text: {en: Your character, de: Deine Figur}}}
      who: {layout: {size: [fill, fit]}, label: {text: "{known}", size: 19}}
  naming:
    extends: online/parts/row
    bind: {shown: new}
    children:
      caption: {label: {text: {en: Your name, de: Dein Name}}}
      name:
        extends: menus/parts/field
        layout: {size: [fill, 38]}
        field: {action: name, value: name, submit: go, longest: 20}
        label: {text: {en: What others will call you, de: So nennen dich die anderen}}
  placing:
    extends: online/parts/row
    bind: {shown: new}
    children:
      caption: {label: {text: {en: Meet people near, de: Leute treffen bei}}}
      town: {layout: {size: [fill, fit]}, label: {text: "{town}", size: 17}}
      choose: {extends: online/parts/small_button, button: {action: town}, label: {text: {en: Choose…, de: Wählen …}}}
  recovery:
    extends: online/parts/row
    bind: {shown: recovering}
    children:
      caption: {label: {text: {en: Recovery code, de: Code}}}
      code:
        extends: menus/parts/field
        layout: {size: [fill, 38]}
        field: {action: code, value: code, submit: go, longest: 40}
        label: {text: {en: Four groups of five, de: Vier Fünfergruppen}}
      cancel: {extends: online/parts/small_button, button: {action: recover}, label: {text: {en: Cancel, de: Abbrechen}}}
  caution:
    extends: online/parts/note
    bind: {shown: recovering}
    label:
      text:
        en: Whoever has the code has the character. Enter it only for the server that it is from.
        de: Wer den Code hat, hat die Figur. Gib ihn nur bei dem Server ein, von dem er stammt.
  recover:
    extends: online/parts/small_button
    layout: {anchor: right}
    bind: {shown: recoverable}
    button: {action: recover}
    label: {text: {en: I have a recovery code, de: Ich habe einen Wiederherstellungscode}}
  trouble: {extends: online/parts/note, bind: {shown: trouble}, label: {text: "{trouble}", size: 16, colour: ffb09a}}
