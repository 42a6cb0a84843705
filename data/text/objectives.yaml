await_portal: {en: A portal will open soon, de: Bald öffnet sich ein Portal}
leave_tavern: {en: Leave the tavern and find a portal, de: Verlasse die Taverne und finde ein Portal}
leave_for_gate: {en: A gate stands open outside, de: Draußen steht ein Tor offen}
reach_portal: {en: Go to the portal, de: Geh zum Portal}
target_portal:
  en: "Click the portal or press {key} to attack it"
  de: "Klicke das Portal an oder drücke {key}, um es anzugreifen"
close_in: {en: Move closer to the portal, de: Geh näher an das Portal}
break_portal: {en: Break the portal with your abilities, de: Zerstöre das Portal mit deinen Fähigkeiten}
break_with:
  en: "Get close and break the portal with {ability} ({key})"
  de: "Geh nah heran und zerstöre das Portal mit {ability} ({key})"
finish_wave: {en: Defeat your attackers, de: Besiege deine Angreifer}
fight_wave:
  en: "Defeat your attackers first: click one or press {key}"
  de: "Besiege erst deine Angreifer: Klicke einen an oder drücke {key}"
enter_gate: {en: Step through the gate, de: Tritt durch das Tor}
clear_halls:
  en: "Fight your way to the boss. Guards left: {count}"
  de: "Kämpfe dich zum Boss vor. Übrige Wachen: {count}"
defeat_boss:
  en: "Defeat the boss, and step out of the marks on the ground"
  de: "Besiege den Boss und meide die Flächen am Boden"
cleared: {en: Back to the tavern!, de: Zurück in die Taverne!}
