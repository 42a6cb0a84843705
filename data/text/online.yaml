join: {en: Join a world, de: Einer Welt beitreten}
host: {en: Host a world, de: Eine Welt eröffnen}
chat: {en: Chat, de: Chat}
company: {en: People, de: Leute}
ended: {en: "{detail}", de: "{detail}"}
copied: {en: The invite is on the clipboard., de: Die Einladung liegt in der Zwischenablage.}
no_town: {en: No town, de: Kein Ort}
town_elsewhere: {en: Chosen on another computer, de: An anderem Computer gewählt}

welcome:
  en: "Welcome, {name}. Press {chat} to chat and {company} to see people."
  de: "Willkommen, {name}. {chat} öffnet den Chat, {company} die Liste der Leute."
hosting:
  en: "You host this world until you leave it. For the invite, press {company} and choose Me. You can use /who, /status, /kick, /ban, /unban and /bans."
  de: "Diese Welt läuft, bis du sie verlässt. Für die Einladung drück {company} und wähl Ich. Du kannst /who, /status, /kick, /ban, /unban und /bans nutzen."
leaving_as_host:
  en: You host this world. Leaving closes it for everyone.
  de: Du hast diese Welt eröffnet. Gehst du, schließt sie für alle.
still_hosting:
  en: Your world stays open until you close this window.
  de: Deine Welt bleibt offen, bis du dieses Fenster schließt.
former:
  en: "{name} was on this computer before. To go back, join with the recovery code that is kept in {folder}."
  de: "{name} war zuvor auf diesem Computer. Zurück kommst du mit dem Wiederherstellungscode, der in {folder} liegt."
recovery_code:
  en: "Write down your new recovery code. To see it, press {company} and choose Me."
  de: "Schreib dir deinen neuen Wiederherstellungscode auf. Drück dazu {company} und wähl Ich."
asks_friendship:
  en: "{name} would like to be friends. Press {company} to answer."
  de: "{name} möchte mit dir befreundet sein. Drück {company}, um zu antworten."
friend_online: {en: "Your friend {name} is in the game.", de: "{name} aus deiner Freundesliste ist im Spiel."}
not_sent: {en: "That was not sent, as there is no connection.", de: "Das wurde nicht gesendet, weil die Verbindung fehlt."}
name_another: {en: "/{command} needs the name of somebody else.", de: "/{command} braucht den Namen von jemand anderem."}
only_for_hosts: {en: Only the host of this world can do that., de: "Das kann nur, wer diese Welt eröffnet hat."}
help:
  en: "/p TEXT to the party, /w NAME TEXT to whisper, /r TEXT to reply. With a name: /invite /friend /visit /mute /block /unfriend /unmute /unblock. /leave leaves the party. Emotes: {emotes}"
  de: "/p TEXT an die Gruppe, /w NAME TEXT flüstert, /r TEXT antwortet. Mit Namen: /invite /friend /visit /mute /block /unfriend /unmute /unblock. /leave verlässt die Gruppe. Gesten: {emotes}"

line_say: {en: "{name}: {text}", de: "{name}: {text}"}
line_party: {en: "[Party] {name}: {text}", de: "[Gruppe] {name}: {text}"}
line_whisper: {en: "[Whisper] {name}: {text}", de: "[Geflüstert] {name}: {text}"}
line_whispered: {en: "[To {to}] {text}", de: "[An {to}] {text}"}
line_emote: {en: "* {name} {text}", de: "* {name} {text}"}

tab_here: {en: Here, de: Hier}
tab_friends: {en: Friends, de: Freunde}
tab_recent: {en: Played with, de: Mitspieler}
tab_ignored: {en: Ignored, de: Ignoriert}
tab_me: {en: Me, de: Ich}
nobody_here: {en: Nobody else is here at the moment., de: Gerade ist niemand sonst hier.}
nobody_friends: {en: Friends land in the same world as you., de: Freunde landen in derselben Welt wie du.}
nobody_recent: {en: Those with whom you share a party or a clear appear here., de: "Wer mit dir in einer Gruppe war oder ein Verlies bezwungen hat, steht hier."}
nobody_ignored: {en: You have muted and blocked nobody., de: Du hast niemanden stummgeschaltet oder blockiert.}

is_blocked: {en: blocked, de: blockiert}
is_muted: {en: muted, de: stumm}
is_asks: {en: would like to be friends, de: möchte befreundet sein}
is_asked: {en: asked to be friends, de: Freundschaft angefragt}
is_party: {en: in your party, de: in deiner Gruppe}
is_online: {en: in the game, de: im Spiel}
is_offline: {en: away, de: nicht da}

deed_invite: {en: Ask along, de: Einladen}
deed_whisper: {en: Whisper, de: Flüstern}
deed_visit: {en: Go to, de: Besuchen}
deed_befriend: {en: Befriend, de: Anfreunden}
deed_unfriend: {en: Remove, de: Entfernen}
deed_accept: {en: Accept, de: Annehmen}
deed_decline: {en: Decline, de: Ablehnen}
deed_mute: {en: Mute, de: Stumm}
deed_unmute: {en: Unmute, de: Hören}
deed_block: {en: Block, de: Blockieren}
deed_unblock: {en: Unblock, de: Freigeben}
