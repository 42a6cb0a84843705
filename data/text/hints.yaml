move: {en: Walk, de: Gehen}
look: {en: Look around, de: Umsehen}
drag: {en: Drag mouse, de: Maus ziehen}
turn: {en: Turn the camera, de: Kamera drehen}
zoom: {en: Zoom, de: Zoomen}
wheel: {en: Mouse wheel, de: Mausrad}
sprint: {en: Sprint, de: Sprinten}
jump: {en: Jump, de: Springen}
target: {en: or click to target, de: oder Klick wählt ein Ziel}
abilities: {en: Abilities, de: Fähigkeiten}
roles: {en: Roles, de: Rollen}
