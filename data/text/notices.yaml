save_failed:
  en: "Your progress could not be saved: {detail}"
  de: "Dein Fortschritt konnte nicht gespeichert werden: {detail}"
save_damaged:
  en: "Your save is damaged. It has been kept, not overwritten. {detail}"
  de: "Dein Spielstand ist beschädigt. Er wurde aufbewahrt und nicht überschrieben. {detail}"
save_newer:
  en: "Your save is from a newer version of the game, so it is left untouched. {detail}"
  de: "Dein Spielstand stammt aus einer neueren Version des Spiels und bleibt deshalb unberührt. {detail}"
save_not_recorded:
  en: Records are not kept with autoplay or changed content.
  de: Mit Autoplay oder geänderten Inhalten werden keine Rekorde gespeichert.
settings_damaged:
  en: "Your settings were damaged and have been reset. The old file is kept as {detail}"
  de: "Deine Einstellungen waren beschädigt und wurden zurückgesetzt. Die alte Datei liegt unter {detail}"
settings_not_saved:
  en: "Your settings cannot be saved: {detail}"
  de: "Deine Einstellungen können nicht gespeichert werden: {detail}"
