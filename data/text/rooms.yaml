play: {en: "Play {game}", de: "{game} spielen"}
offer: {en: "Room {code}: {ready} of {players} ready", de: "Raum {code}: {ready} von {players} bereit"}
leave: {en: Back to the tavern, de: Zurück zur Taverne}
copied: {en: The code is on the clipboard., de: Der Code ist in der Zwischenablage.}
too_few: {en: "This game needs {fewest} players.", de: "Dieses Spiel braucht {fewest} Mitspielende."}
unready: {en: Waiting until everyone is ready., de: "Es geht los, wenn alle bereit sind."}
set: {en: All set. The owner starts the game., de: Alles bereit. Die Raumleitung startet das Spiel.}
away: {en: Away, de: Abwesend}
watching: {en: Watching, de: Schaut zu}
owner: {en: Owner, de: Raumleitung}
ready: {en: Ready, de: Bereit}
waiting: {en: Not ready, de: Nicht bereit}
