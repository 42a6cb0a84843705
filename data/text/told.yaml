# The server's answers in the chat.
too_fast: {en: Not so fast. That was not sent., de: Nicht so schnell. Das wurde nicht gesendet.}
not_online: {en: "Nobody named {detail} is in the game.", de: "Niemand namens {detail} ist im Spiel."}
nobody_named: {en: "Nobody else here is named {detail}.", de: "Niemand sonst heißt hier {detail}."}
already_in_party: {en: "{detail} is in your party already.", de: "{detail} ist schon in deiner Gruppe."}
party_full: {en: The party is full., de: Die Gruppe ist voll.}
party_asked: {en: "You have asked {detail} along.", de: "Du hast {detail} eingeladen."}
party_declined: {en: "{detail} does not want to come along.", de: "{detail} möchte nicht mitkommen."}
party_joined: {en: "{detail} has joined the party.", de: "{detail} ist der Gruppe beigetreten."}
party_left: {en: "{detail} has left the party.", de: "{detail} hat die Gruppe verlassen."}
party_dropped:
  en: "{detail} has lost the connection, and is waited for."
  de: "{detail} hat die Verbindung verloren. Der Platz bleibt noch frei."
party_back: {en: "{detail} is back.", de: "{detail} ist wieder da."}
party_entered: {en: "You are now in a party with {detail}.", de: "Du bist jetzt mit {detail} in einer Gruppe."}
party_quit: {en: You have left the party., de: Du hast die Gruppe verlassen.}
not_invited: {en: "The invitation from {detail} no longer stands.", de: "Die Einladung von {detail} gilt nicht mehr."}
friend_on: {en: "You have asked {detail} to be friends.", de: "Du hast {detail} die Freundschaft angeboten."}
friend_off: {en: "{detail} is not on your list of friends.", de: "{detail} steht nicht auf deiner Freundesliste."}
friends: {en: "You and {detail} are friends.", de: "Du bist mit {detail} befreundet."}
mute_on: {en: "You have muted {detail}.", de: "Du hast {detail} stummgeschaltet."}
mute_off: {en: "{detail} is no longer muted.", de: "{detail} ist nicht mehr stummgeschaltet."}
block_on: {en: "You have blocked {detail}.", de: "Du hast {detail} blockiert."}
block_off: {en: "{detail} is no longer blocked.", de: "{detail} ist nicht mehr blockiert."}
too_many_ties: {en: Your lists of people are full., de: Deine Personenlisten sind voll.}
no_friend_online: {en: "No friend named {detail} is in the game.", de: "Kein Freund namens {detail} ist im Spiel."}
same_world: {en: "You and {detail} are in the same world.", de: "Du bist schon in derselben Welt wie {detail}."}
only_from_tavern: {en: You can change worlds only from the tavern., de: Die Welt wechselst du nur von der Taverne aus.}
world_full: {en: "There is no room in the world of {detail}.", de: "In der Welt von {detail} ist kein Platz."}
world_merged:
  en: Your world had grown quiet, so you are now in a livelier one.
  de: In deiner Welt war es still geworden, darum bist du jetzt in einer belebteren.
world_changed: {en: "You have moved to another world, away from somebody whom you have blocked.", de: "Du bist in eine andere Welt gewechselt, weg von jemandem, den du blockiert hast."}
blocked_there: {en: "Somebody whom you have blocked is with {detail}.", de: "Bei {detail} ist jemand, den du blockiert hast."}
town_unknown: {en: The server does not know this region., de: Diese Region kennt der Server nicht.}
town_too_soon: {en: "You can change your town again in {detail} min.", de: "Du kannst deinen Ort in {detail} Min. wieder ändern."}
town_set: {en: The server now knows your region., de: Der Server kennt jetzt deine Region.}
town_removed: {en: The server has forgotten your region., de: Der Server hat deine Region vergessen.}
