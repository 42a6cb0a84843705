dead: {en: You have fallen, de: Du bist gefallen}
cooldown: {en: Not ready yet, de: Noch nicht bereit}
global_cooldown: {en: One moment…, de: Einen Moment …}
no_target: {en: No target nearby, de: Kein Ziel in der Nähe}
out_of_range: {en: Too far away, de: Zu weit entfernt}
no_line_of_sight: {en: Something is in the way, de: Etwas ist im Weg}
tavern: {en: The tavern's peace forbids it, de: Der Frieden der Taverne verbietet das}
unknown_slot: {en: There is no such ability, de: Diese Fähigkeit gibt es nicht}
unknown_role: {en: There is no such role, de: Diese Rolle gibt es nicht}
not_in_tavern: {en: Only in the tavern, de: Nur in der Taverne}
party_full: {en: Your party is full, de: Deine Gruppe ist voll}
tier_locked: {en: Clear the tier before it first, de: Schaffe zuerst die Stufe davor}
