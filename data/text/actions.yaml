forward: {en: Forward, de: Vorwärts}
back: {en: Back, de: Rückwärts}
left: {en: Left, de: Nach links}
right: {en: Right, de: Nach rechts}
sprint: {en: Sprint, de: Sprinten}
jump: {en: Jump, de: Springen}
turn_left: {en: Turn the camera left, de: Kamera nach links}
turn_right: {en: Turn the camera right, de: Kamera nach rechts}
next_target: {en: Next foe, de: Nächster Gegner}
next_ally: {en: Next ally, de: Nächster Verbündeter}
single: {en: Single-target ability, de: Einzelziel-Fähigkeit}
aoe: {en: Area ability, de: Flächenfähigkeit}
utility: {en: Utility ability, de: Hilfsfähigkeit}
ult: {en: Ultimate ability, de: Ultimative Fähigkeit}
interact: {en: Interact, de: Benutzen}
role: {en: "Role: {name}", de: "Rolle: {name}"}
