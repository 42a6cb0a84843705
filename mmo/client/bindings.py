"""Which key does what. A chord is a key's name, with `alt+` in front if Alt is held."""

from collections.abc import Callable, Mapping

from mmo.client.inputs import KeyDown
from mmo.client.ui.kit import Kit
from mmo.protocol.intentions import KEY_SLOTS

HELD = {"forward": "w", "back": "s", "left": "a", "right": "d", "sprint": "shift", "jump": "space"}
DEFAULTS = {
    **HELD,
    "turn_left": "left",
    "turn_right": "right",
    "next_target": "tab",
    "next_ally": "f",
    **{slot: str(number) for number, slot in enumerate(KEY_SLOTS, 1)},
    "tavern": "e",
    **{f"role_{number}": f"alt+{number}" for number in range(1, 10)},
}


def chord_of(press: KeyDown) -> str:
    return f"alt+{press.key}" if press.alt and press.key != "alt" else press.key


class Bindings:
    """`key_cap` tells what a key bears in the player's layout."""

    def __init__(self, changed: Mapping[str, str], key_cap: Callable[[str], str] = str) -> None:
        self.changed = changed
        self.chords = {action: changed.get(action, chord) for action, chord in DEFAULTS.items()}
        self._actions = {chord: action for action, chord in self.chords.items()}
        self._key_cap = key_cap

    def action(self, press: KeyDown) -> str | None:
        """With Alt held a key still moves the player, but does nothing else that it does alone."""
        plain = self._actions.get(press.key)
        return self._actions.get(chord_of(press), plain if plain in HELD else None)

    def rebound(self, action: str, chord: str) -> dict[str, str]:
        """The changed keys after this one. An action that had the chord takes the one that came free."""
        changed = {**self.changed, action: chord}
        if (other := self._actions.get(chord, action)) != action:
            changed[other] = self.chords[action]
        return {name: keys for name, keys in changed.items() if keys != DEFAULTS.get(name)}

    def label(self, action: str, kit: Kit) -> str:
        chord = self.chords.get(action, "")
        names = ["alt", chord[4:]] if chord.startswith("alt+") else [chord]
        known = kit.content.text.get("keys", {})
        return "+".join(
            kit.say(f"keys.{name}") if name in known else self._key_cap(name).replace("_", " ").title()
            for name in names
        )
