layout: {size: [fill, fill], flow: column, gap: 6}
children:
  world:
    extends: online/parts/row
    children:
      caption: {label: {text: {en: This world, de: Diese Welt}}}
      address: {layout: {size: [fill, fit]}, label: {text: "{invite}", size: 17}}
      copy: {extends: online/parts/small_button, button: {action: copy_invite}, label: {text: {en: Copy the invite, de: Einladung kopieren}}}
  placing:
    extends: online/parts/row
    children:
      caption: {label: {text: {en: Meet people near, de: Leute treffen bei}}}
      town: {layout: {size: [fill, fit]}, label: {text: "{town}", size: 17}}
      choose: {extends: online/parts/small_button, button: {action: town}, label: {text: {en: Change or remove…, de: Ändern oder entfernen …}}}
  recovery:
    extends: online/parts/row
    children:
      caption: {label: {text: {en: Recovery code, de: Code}}}
      code: {layout: {size: [fill, fit]}, label: {text: "{code}", size: 17}}
      show: {extends: online/parts/small_button, button: {action: show_code}, label: {text: {en: Show, de: Zeigen}}}
      renew: {extends: online/parts/small_button, button: {action: new_code}, label: {text: {en: Make a new one, de: Neuen erzeugen}}}
  advice:
    extends: online/parts/note
    label:
      text:
        en: The recovery code takes this character to another computer, or past a change of the server's key. It works once. Write it down, and show it to nobody.
        de: Der Wiederherstellungscode holt diese Figur auf einen anderen Rechner oder über einen Schlüsselwechsel des Servers hinweg. Er gilt einmal. Schreib ihn auf und zeig ihn niemandem.
  character:
    extends: online/parts/row
    children:
      caption: {label: {text: {en: Your character, de: Deine Figur}}}
      name: {layout: {size: [fill, fit]}, label: {text: "{name}", size: 17}}
      really:
        extends: online/parts/small_button
        bind: {shown: deleting}
        panel: {colour: b8402e, shade: 8a281c}
        button: {action: really_delete}
        label: {text: {en: Delete for good, de: Endgültig löschen}}
      keep: {extends: online/parts/small_button, bind: {shown: deleting}, button: {action: delete}, label: {text: {en: "No, keep my character", de: "Nein, Figur behalten"}}}
      delete: {extends: online/parts/small_button, bind: {shown: not deleting}, button: {action: delete}, label: {text: {en: Delete…, de: Löschen …}}}
  warning:
    extends: online/parts/note
    bind: {shown: deleting}
    label:
      colour: ffb09a
      text:
        en: The server then forgets this character with its records, friends and region. That cannot be undone.
        de: Der Server vergisst dann diese Figur samt Rekorden, Freunden und Region. Das lässt sich nicht rückgängig machen.
