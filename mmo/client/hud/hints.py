"""The controls, listed for a new player until each has been used."""

from collections.abc import Iterable, Mapping, Sequence

from mmo.client.shell import Shell
from mmo.client.ui.kit import Values
from mmo.client.ui.sheet import Sheet
from mmo.protocol.intentions import KEY_SLOTS

# By the path of a text: the actions whose keys it shows, or for the mouse the path of another text.
Controls = Mapping[str, Sequence[str] | str]

WALKING: Controls = {
    "hints.move": ("forward", "left", "back", "right"),
    "hints.look": "hints.drag",
    "hints.sprint": ("sprint",),
    "hints.jump": ("jump",),
}
FIGHTING: Controls = {"hints.target": ("next_target",), "hints.abilities": KEY_SLOTS}
_TAUGHT = {**WALKING, **FIGHTING}


def listed(controls: Controls, shell: Shell, leaving_out: Iterable[str] = ()) -> Values:
    """The values of the scene `hud/parts/controls`."""
    kit, rows = shell.kit, []
    for text, how in controls.items():
        if text not in leaving_out:
            keys = [kit.say(how)] if isinstance(how, str) else [shell.bindings.label(one, kit) for one in how]
            rows.append({"keys": [{"key": key} for key in keys], "text": kit.say(text)})
    return {"controls": rows}


class Hints:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._values: Values = {}
        self._made_for: tuple[object, ...] = ()
        self.sheet = Sheet(shell.kit, "hud/hints")

    def learn(self, action: str) -> None:
        """Any one of a hint's actions teaches it."""
        learned = self._shell.settings.learned
        for hint, how in _TAUGHT.items():
            if action in ([how] if isinstance(how, str) else how) and hint not in learned:
                self._shell.change(learned=(*learned, hint))

    def draw(self) -> bytes:
        shell = self._shell
        if self._made_for != (made_for := (shell.bindings, shell.kit.edition)):
            self._made_for = made_for
            self._values = listed(_TAUGHT, shell, shell.settings.learned) if shell.settings.hints else {}
        return self.sheet.draw(self._values)
