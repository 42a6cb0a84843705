save_failed:
  en: "Your progress could not be saved: {detail}"
  de: "Dein Fortschritt konnte nicht gespeichert werden: {detail}"
save_damaged:
  en: "Your save is damaged. It has been kept, not overwritten. {detail}"
  de: "Dein Spielstand ist beschädigt. Er wurde aufbewahrt und nicht überschrieben. {detail}"
save_newer:
  en: "Your save is from a newer version of the game, so it is left untouched and nothing is saved. {detail}"
  de: "Dein Spielstand stammt aus einer neueren Version des Spiels und bleibt unberührt. Es wird nichts gespeichert. {detail}"
save_not_recorded:
  en: Records are not kept with autoplay, changed content or the workbench's powers.
  de: Mit Autoplay, geänderten Inhalten oder Eingriffen der Werkbank werden keine Rekorde gespeichert.
settings_damaged:
  en: "Settings that could not be read have been reset. The old file is kept as {detail}"
  de: "Unlesbare Einstellungen wurden zurückgesetzt. Die alte Datei liegt unter {detail}"
settings_not_saved:
  en: "Your settings cannot be saved: {detail}"
  de: "Deine Einstellungen können nicht gespeichert werden: {detail}"
room_not_in_tavern: {en: Games start at the tavern., de: Spiele beginnen in der Taverne.}
room_unknown_game: {en: This game is not played here., de: Dieses Spiel wird hier nicht gespielt.}
room_unknown: {en: No room has this code., de: Kein Raum hat diesen Code.}
room_full: {en: This room is full., de: Dieser Raum ist voll.}
room_not_owner: {en: Only the room's owner can do that., de: "Das darf nur, wem der Raum gehört."}
room_too_few: {en: The game needs more players., de: Das Spiel braucht mehr Mitspielende.}
room_not_ready: {en: Not everyone is ready yet., de: Noch sind nicht alle bereit.}
room_cannot_start: {en: The game cannot start with these options., de: Mit diesen Optionen kann das Spiel nicht starten.}
zone_failed:
  en: Something went wrong where you were, so you are back at the tavern.
  de: Dort, wo du warst, ist etwas schiefgegangen. Du bist deshalb wieder in der Taverne.
misfit: {en: "A widget is hidden. {detail}", de: "Ein Element ist ausgeblendet. {detail}"}
server_save_failed:
  en: The server cannot save at the moment. You will be shown your last result once it can.
  de: Der Server kann gerade nicht speichern. Dein letztes Ergebnis siehst du, sobald er es kann.
match_dropped: {en: The match has been called off., de: Das Match wurde abgebrochen.}
