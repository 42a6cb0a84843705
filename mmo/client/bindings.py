"""Which key does what. A chord is a key's name, with `alt+` in front if Alt is held."""

from collections.abc import Callable, Collection, Mapping, Sequence

from mmo.client.inputs import KeyDown
from mmo.client.ui.kit import Kit
from mmo.content import Content
from mmo.protocol.intentions import KEY_SLOTS

Keys = Mapping[str, str]  # chords by action

HELD = {"forward": "w", "back": "s", "left": "a", "right": "d", "sprint": "shift", "jump": "space"}
EVERYWHERE = {**HELD, "turn_left": "left", "turn_right": "right", "interact": "e"}
ADVENTURE = {
    "next_target": "tab",
    "next_ally": "f",
    **{slot: str(number) for number, slot in enumerate(KEY_SLOTS, 1)},
    **{f"role_{number}": f"alt+{number}" for number in range(1, 10)},
}


def role_actions(content: Content) -> dict[str, str]:
    """Each role, by the action that switches to it."""
    return {f"role_{number}": role for number, role in enumerate(content.role_order, 1)}


def chord_of(press: KeyDown) -> str:
    return f"alt+{press.key}" if press.alt and press.key != "alt" else press.key


class Bindings:
    """`key_cap` tells what a key bears in the player's layout. Two `modes` may use the same chord."""

    def __init__(
        self,
        changed: Keys,
        key_cap: Callable[[str], str] = str,
        everywhere: Keys = EVERYWHERE,
        modes: Sequence[Keys] = (),
    ) -> None:
        self.changed = changed
        self._everywhere, self._modes = everywhere, (ADVENTURE, *modes)
        groups = (EVERYWHERE, ADVENTURE, everywhere, *modes)
        self._defaults = {action: chord for keys in groups for action, chord in keys.items()}
        self.chords = {action: changed.get(action, chord) for action, chord in self._defaults.items()}
        self._key_cap = key_cap

    def _known(self, mode: Collection[str]) -> list[str]:
        return [*self._everywhere, *mode]

    def action(self, press: KeyDown, mode: Collection[str] = ADVENTURE) -> str | None:
        """With Alt held a key still moves the player, but does nothing else that it does alone."""
        actions = {self.chords[action]: action for action in self._known(mode)}
        plain = actions.get(press.key)
        return actions.get(chord_of(press), plain if plain in HELD else None)

    def rebound(self, action: str, chord: str) -> dict[str, str]:
        """The changed keys after this one. An action that had the chord takes the one that came free."""
        rivals = next((self._known(keys) for keys in self._modes if action in keys), self.chords)
        swapped = {other: self.chords[action] for other in rivals if self.chords[other] == chord}
        changed = {**self.changed, **swapped, action: chord}
        return {name: keys for name, keys in changed.items() if keys != self._defaults.get(name)}

    def label(self, action: str, kit: Kit) -> str:
        chord = self.chords.get(action, "")
        names = ["alt", chord[4:]] if chord.startswith("alt+") else [chord]
        known = kit.content.text.get("keys", {})
        return "+".join(
            kit.say(f"keys.{name}") if name in known else self._key_cap(name).replace("_", " ").title()
            for name in names
        )
