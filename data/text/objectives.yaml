await_portal: {en: A portal will open soon, de: Bald öffnet sich ein Portal}
leave_tavern: {en: Leave the tavern and find a portal, de: Verlasse die Taverne und finde ein Portal}
target_portal: {en: Go to the portal and target it, de: Geh zum Portal und nimm es ins Ziel}
break_portal: {en: Break the portal, de: Zerstöre das Portal}
enter_gate: {en: Step through the gate, de: Tritt durch das Tor}
clear_halls:
  en: "Fight your way to the boss. Guards left: {count}"
  de: "Kämpfe dich zum Boss vor. Übrige Wachen: {count}"
defeat_boss:
  en: "Defeat the boss, and step out of the marks on the ground"
  de: "Besiege den Boss und meide die Flächen am Boden"
cleared: {en: Back to the tavern!, de: Zurück in die Taverne!}
