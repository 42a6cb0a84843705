# The names of keys that bear a word or a sign. Others show as they are.
space: {en: Space, de: Leertaste}
shift: {en: Shift, de: Umschalt}
ctrl: {en: Ctrl, de: Strg}
enter: {en: Enter, de: Eingabe}
backspace: {en: Backspace, de: Rücktaste}
capslock: {en: Caps Lock, de: Feststell}
up: {en: Up arrow, de: Pfeil hoch}
down: {en: Down arrow, de: Pfeil runter}
left: {en: Left arrow, de: Pfeil links}
right: {en: Right arrow, de: Pfeil rechts}
insert: {en: Insert, de: Einfg}
delete: {en: Delete, de: Entf}
home: {en: Home, de: Pos1}
end: {en: End, de: Ende}
pageup: {en: Page Up, de: Bild auf}
pagedown: {en: Page Down, de: Bild ab}
mouse3: {en: Mouse 3, de: Maus 3}
mouse4: {en: Mouse 4, de: Maus 4}
mouse5: {en: Mouse 5, de: Maus 5}
