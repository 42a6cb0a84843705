"""Choosing a town, with a word on what that gives away."""

from collections.abc import Callable

from mmo.client.menus.menu import Menu
from mmo.client.shell import Shell
from mmo.client.ui.controls import Action
from mmo.client.ui.kit import Values
from mmo.net.towns import Town, find_towns

_SHOWN = 6


class TownPicker(Menu):
    def __init__(self, shell: Shell, choose: Callable[[Town | None], object]) -> None:
        super().__init__(shell, "online/town")
        self._choose = choose
        self._typed = ""
        self._found: list[Town] = []

    def values(self) -> Values:
        towns = [{"id": town, "name": str(town)} for town in self._found]
        return {"typed": self._typed, "towns": towns, "none_found": self._typed and not towns}

    def act(self, action: Action) -> None:
        if action.name == "typed":
            self._typed, self._found = action.value, find_towns(action.value, _SHOWN)
        elif action.name != "first" or self._found:
            self.back()
            self._choose(self._found[0] if action.name == "first" else action.item)
