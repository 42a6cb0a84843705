play: {en: "Play {game}", de: "{game} spielen"}
offer: {en: "Room {code}: {ready} of {players} ready", de: "Raum {code}: {ready} von {players} bereit"}
offer_solo: {en: Show the room, de: Raum anzeigen}
leave: {en: Back to the tavern, de: Zurück zur Taverne}
copied: {en: The code is on the clipboard., de: Der Code ist in der Zwischenablage.}
too_few: {en: "Too few are playing. This game needs {fewest}.", de: "Es spielen zu wenige mit. Dieses Spiel braucht {fewest}."}
alone: {en: Alone you can walk around and practise. A match needs a shared world., de: Allein kannst du herumlaufen und üben. Ein Match braucht eine gemeinsame Welt.}
unready: {en: Waiting until everyone is ready., de: "Es geht los, wenn alle bereit sind."}
set: {en: All set. The owner starts the game., de: Alles bereit. Die Raumleitung startet das Spiel.}
yours_to_start: {en: All set. Start when you like., de: "Alles bereit. Starte, wann du willst."}
away: {en: Away, de: Abwesend}
watching: {en: Watching, de: Schaut zu}
owner: {en: Owner, de: Raumleitung}
ready: {en: Ready, de: Bereit}
waiting: {en: Not ready, de: Nicht bereit}
