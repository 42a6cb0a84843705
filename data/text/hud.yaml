tavern: {en: The Tavern, de: Die Taverne}
tavern_board: {en: Companions and difficulty, de: Gefährten und Schwierigkeit}
wilds: {en: The Meadows, de: Die Auen}
next_tier: {en: "Next dungeon: {tier}", de: "Nächstes Verlies: {tier}"}
gate_opened: {en: A gate has opened, de: Ein Tor hat sich geöffnet}
victory: {en: Victory!, de: Sieg!}
new_phase: {en: "{name} grows stronger!", de: "{name} wird stärker!"}
evades: {en: Retreats, de: Rückzug}
leaving_dungeon:
  en: Leaving gives up this dungeon. Your records stay.
  de: Wer jetzt geht, gibt dieses Verlies auf. Deine Rekorde bleiben.
