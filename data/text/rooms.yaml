play: {en: "Play {game}", de: "{game} spielen"}
offer: {en: "Room {code}: {ready} of {players} ready", de: "Raum {code}: {ready} von {players} bereit"}
offer_solo: {en: Choose and start a game, de: Spiel wählen und starten}
leave: {en: Back to the tavern, de: Zurück zur Taverne}
copied: {en: The code is on the clipboard., de: Der Code ist in der Zwischenablage.}
too_few: {en: "Too few are playing. This game needs {fewest}.", de: "Es spielen zu wenige mit. Dieses Spiel braucht {fewest}."}
unready: {en: Waiting until everyone is ready., de: "Es geht los, wenn alle bereit sind."}
set: {en: All set. The owner starts the game., de: Alles bereit. Die Raumleitung startet das Spiel.}
yours_to_start: {en: All set. Start when you like., de: "Alles bereit. Starte, wann du willst."}
away: {en: Away, de: Abwesend}
watching: {en: Watching, de: Schaut zu}
owner: {en: Owner, de: Raumleitung}
ready: {en: Ready, de: Bereit}
waiting: {en: Not ready, de: Nicht bereit}
