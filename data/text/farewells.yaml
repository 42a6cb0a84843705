# Why a connection has ended, or never began.
lost:
  en: The connection to the server is lost.
  de: Die Verbindung zum Server ist abgerissen.
unreachable:
  en: "No server answers at {detail}. Is it running, and is its port open?"
  de: "Unter {detail} antwortet kein Server. Läuft er, und ist sein Port offen?"
wrong_key:
  en: "The server at {detail} does not have the key in your invite, so nothing was sent to it. Ask for a new invite."
  de: "Der Server unter {detail} hat nicht den Schlüssel aus deiner Einladung, darum wurde ihm nichts gesendet. Bitte um eine neue Einladung."
version:
  en: "The server runs another version of the game. Both need the same. The server's, then yours: {detail}"
  de: "Auf dem Server läuft eine andere Version des Spiels. Beide brauchen dieselbe. Die des Servers, dann deine: {detail}"
content:
  en: "The server's content does not fit this version of the game: {detail}"
  de: "Die Inhalte des Servers passen nicht zu dieser Version des Spiels: {detail}"
garbled:
  en: The server sent something that this version of the game cannot read.
  de: Der Server hat etwas gesendet, das diese Version des Spiels nicht lesen kann.
unshowable:
  en: The game could not show what the server sent, and has left it.
  de: Das Spiel konnte nicht zeigen, was der Server gesendet hat, und hat ihn verlassen.
keyring:
  en: "The file with your secret for this server cannot be used, and is left as it is. {detail}"
  de: "Die Datei mit deinem Geheimnis für diesen Server ist nicht nutzbar und bleibt, wie sie ist. {detail}"
not_started:
  en: "The server could not start. {detail}"
  de: "Der Server konnte nicht starten. {detail}"
bad_invite:
  en: That is no invite. One looks like hearthgate://host:port/key.
  de: "Das ist keine Einladung. So sieht eine aus: hearthgate://host:port/schlüssel"
bad_name:
  en: A name has 2 to 20 letters or digits, with single spaces, hyphens or apostrophes between them.
  de: Ein Name hat 2 bis 20 Buchstaben oder Ziffern, dazwischen einzelne Leerzeichen, Bindestriche oder Apostrophe.
name_taken:
  en: "Somebody here is called {detail} already. If that is you, enter your recovery code."
  de: "Hier heißt schon jemand {detail}. Bist du das, dann gib deinen Wiederherstellungscode ein."
wrong_code:
  en: No character here has this recovery code. Each code works once.
  de: Keine Figur hier hat diesen Wiederherstellungscode. Jeder Code gilt einmal.
full:
  en: The server is full.
  de: Der Server ist voll.
too_many:
  en: Too many characters have been made from your address. Try again in a few minutes.
  de: Von deiner Adresse wurden zu viele Figuren angelegt. Versuch es in ein paar Minuten wieder.
replaced:
  en: Your character has logged in somewhere else.
  de: Deine Figur hat sich woanders angemeldet.
kicked:
  en: The server's operator has sent you out.
  de: Die Serverleitung hat dich hinausgeschickt.
banned:
  en: You are banned from this server.
  de: Du bist auf diesem Server gesperrt.
address_banned:
  en: Somebody at your address is banned from this server, so no new character can be made from there.
  de: Jemand mit deiner Adresse ist auf diesem Server gesperrt, darum lässt sich von dort keine neue Figur anlegen.
deleted:
  en: Your character has been deleted, with all that the server stored about it.
  de: Deine Figur ist gelöscht, mit allem, was der Server über sie gespeichert hatte.
forgotten:
  en: "This server no longer has {detail} for you: the character was deleted, or moved to another computer. Join again to make a new one, or enter a recovery code."
  de: "Dieser Server hat {detail} nicht mehr für dich: Die Figur wurde gelöscht oder ist auf einen anderen Computer umgezogen. Tritt erneut bei, um eine neue anzulegen, oder gib einen Wiederherstellungscode ein."
shutdown:
  en: The server has stopped. Your progress is saved.
  de: Der Server wurde beendet. Dein Fortschritt ist gespeichert.
silent:
  en: The server heard nothing from you for too long.
  de: Der Server hat zu lange nichts von dir gehört.
flooding:
  en: Your game sent more than the server allows.
  de: Dein Spiel hat mehr gesendet, als der Server erlaubt.
malformed:
  en: Your game sent something that the server cannot read.
  de: Dein Spiel hat etwas gesendet, das der Server nicht lesen kann.
