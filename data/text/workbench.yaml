toggle: {en: Workbench, de: Werkbank}
pause: {en: "Workbench: pause", de: "Werkbank: Pause"}
step: {en: "Workbench: one tick", de: "Werkbank: ein Tick"}
slower: {en: "Workbench: slower", de: "Werkbank: langsamer"}
faster: {en: "Workbench: faster", de: "Werkbank: schneller"}

reloaded: {en: "Reloaded\n{detail}", de: "Neu geladen\n{detail}"}
changed: {en: "{key}: {old} » {new}", de: "{key}: {old} » {new}"}
added: {en: "{key}: added", de: "{key}: hinzugefügt"}
removed: {en: "{key}: removed", de: "{key}: entfernt"}
more: {en: "and {count} more", de: "und {count} weitere"}
sound_again: {en: The files are sound again. Nothing has changed., de: Die Dateien sind wieder in Ordnung. Nichts hat sich geändert.}
saved_for_later:
  en: This game runs on content of its own. Your change applies to the next solo game.
  de: Dieses Spiel läuft mit eigenen Inhalten. Deine Änderung gilt ab dem nächsten Solospiel.
not_watching:
  en: "Saved files cannot be reloaded: {detail}"
  de: "Gespeicherte Dateien können nicht neu geladen werden: {detail}"
copied: {en: "Copied: {detail}", de: "Kopiert: {detail}"}

inspect: {en: Inspect, de: Inspektor}
ranges: {en: Ranges, de: Reichweiten}
spawn: {en: Spawn, de: Erzeugen}
state: {en: State, de: Zustand}
threat: {en: Threat table, de: Bedrohungsliste}
statuses: {en: Statuses, de: Statuseffekte}
stats: {en: Stats, de: Werte}
scene: {en: Scene, de: Szene}
health: {en: Health, de: Leben}
shield: {en: Shield, de: Schild}
position: {en: Position, de: Position}
gap: {en: Distance to its edge, de: Abstand zum Rand}
target: {en: Target, de: Ziel}
attacked: {en: under attack, de: wird angegriffen}

circle_range: {en: "{ability}: range", de: "{ability}: Reichweite"}
circle_area: {en: "{ability}: area", de: "{ability}: Fläche"}
circle_sight: {en: Sight, de: Sichtweite}
circle_leash: {en: Leash, de: Leine}
circle_release: {en: Where waves appear, de: Wo Wellen erscheinen}
circle_entry: {en: Entry, de: Eingang}

damage: {en: Damage, de: Schaden}
healing: {en: Healing, de: Heilung}
taken: {en: Taken, de: Erlitten}
staged: {en: Workbench, de: Werkbank}
staged_hit: {en: "Staged, with no bonus", de: "Gestellt, ohne Bonus"}
base: {en: Base value, de: Grundwert}
bonus_damage: {en: "{status}: damage", de: "{status}: Schaden"}
bonus_damage_taken: {en: "{status}: damage taken", de: "{status}: erlittener Schaden"}
bonus_healing: {en: "{status}: healing", de: "{status}: Heilung"}
absorbed: {en: "The shield absorbed {amount}.", de: "Der Schild fing {amount} ab."}
overheal: {en: "{amount} of it was not needed.", de: "{amount} davon waren nicht nötig."}
not_in_files: {en: "{key} (your files say otherwise)", de: "{key} (in deinen Dateien steht anderes)"}
