"""A screen that is one scene. A subclass supplies its values and answers its actions."""

from collections.abc import Sequence

from mmo.client import inputs
from mmo.client.add_ons import Entry
from mmo.client.layers import Layer
from mmo.client.shell import Shell
from mmo.client.ui.controls import Action
from mmo.client.ui.kit import Values
from mmo.client.ui.sheet import Sheet


class Menu(Layer):
    modal = True

    def __init__(self, shell: Shell, scene: str, entries: Sequence[Entry] = ()) -> None:
        self.shell, self.kit, self._entries = shell, shell.kit, entries
        self.sheet = Sheet(shell.kit, scene, self._dispatch, shell.speakers.play, navigable=True)

    def values(self) -> Values:
        return {"entries": [{"id": entry, "name": self.kit.say(entry.text)} for entry in self._entries]}

    def act(self, action: Action) -> None:
        """Any action but `back` and `entry`, which every menu knows."""

    def back(self) -> None:
        self.shell.layers.remove(self)

    def handle(self, event: inputs.Input) -> bool:
        if isinstance(event, inputs.KeyDown) and event.key == "escape":
            self.back()
            return True
        self.sheet.show(self.values())  # several keys may arrive between two frames
        return self.sheet.handle(event)

    def draw(self) -> bytes:
        return self.sheet.draw(self.values())

    def _dispatch(self, action: Action) -> None:
        if action.name == "back":
            self.back()
        elif action.name == "entry":
            action.item.act()
        else:
            self.act(action)
