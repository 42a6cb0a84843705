"""The controls, listed for a new player until each has been used."""

from typing import Any

from mmo.client.shell import Shell
from mmo.client.ui.sheet import Sheet
from mmo.protocol.intentions import KEY_SLOTS

# Each hint with the actions whose keys it shows. Any one of them teaches it.
_HINTS = {
    "move": ("forward", "left", "back", "right"),
    "look": (),
    "sprint": ("sprint",),
    "jump": ("jump",),
    "target": ("next_target",),
    "abilities": KEY_SLOTS,
}


class Hints:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._values: dict[str, Any] = {}
        self._made_for: tuple[object, ...] = ()
        self.sheet = Sheet(shell.kit, "hud/hints")

    def learn(self, action: str) -> None:
        learned = self._shell.settings.learned
        for hint, actions in _HINTS.items():
            if (action in actions or action == hint) and hint not in learned:
                self._shell.change(learned=(*learned, hint))

    def draw(self) -> bytes:
        kit, settings = self._shell.kit, self._shell.settings
        if not settings.hints or _HINTS.keys() <= set(settings.learned):
            return b""
        if self._made_for != (made_for := (self._shell.bindings, kit.edition)):
            self._made_for = made_for
            self._values = {"hints": [self._hint(hint) for hint in _HINTS if hint not in settings.learned]}
        return self.sheet.draw(self._values)

    def _hint(self, hint: str) -> dict[str, Any]:
        kit = self._shell.kit
        keys = [self._shell.bindings.label(action, kit) for action in _HINTS[hint]] or [kit.say("hints.drag")]
        return {"keys": [{"key": key} for key in keys], "text": kit.say(f"hints.{hint}")}
