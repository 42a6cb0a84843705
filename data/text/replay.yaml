shelf: {en: Replays, de: Aufzeichnungen}
save: {en: Save a replay, de: Aufzeichnung sichern}
saved: {en: "Saved as {detail}", de: "Gespeichert als {detail}"}
cut:
  en: "The game is longer than a replay can be. Its beginning is saved as {detail}"
  de: "Das Spiel ist länger, als eine Aufzeichnung sein kann. Sein Anfang ist gespeichert als {detail}"
failed: {en: "The replay is not saved: {detail}", de: "Die Aufzeichnung ist nicht gespeichert: {detail}"}
unplayable: {en: "It cannot be played: {detail}", de: "Sie kann nicht abgespielt werden: {detail}"}
mended:
  en: "This replay holds content that this version cannot use, and plays with its own instead: {detail}"
  de: "Diese Aufzeichnung enthält Inhalte, die diese Version nicht nutzen kann. Sie verwendet eigene: {detail}"
checking: {en: "Checking… {percent} %", de: "Prüfe … {percent} %"}
faithful: {en: Reproduces to the end, de: Läuft bis zum Ende wie aufgezeichnet}
astray_state:
  en: "Reproduces up to {agreed} and differs at {time}. Made with {made_with}."
  de: "Läuft bis {agreed} wie aufgezeichnet und weicht bei {time} ab. Erstellt mit {made_with}."
astray_command:
  en: "Reproduces up to {agreed}. A command at {time} is left out. Made with {made_with}."
  de: "Läuft bis {agreed} wie aufgezeichnet. Ein Befehl bei {time} entfällt. Erstellt mit {made_with}."
astray_failure:
  en: "Reproduces up to {agreed} and breaks off at {time}. Made with {made_with}."
  de: "Läuft bis {agreed} wie aufgezeichnet und bricht bei {time} ab. Erstellt mit {made_with}."
