"""The menu behind Esc."""

from collections.abc import Callable, Sequence

from mmo.client.add_ons import Entry
from mmo.client.menus.menu import Menu
from mmo.client.menus.options import Options
from mmo.client.shell import Shell
from mmo.client.ui.controls import Action


class Pause(Menu):
    pauses = True

    def __init__(self, shell: Shell, leave: Callable[[], None], entries: Sequence[Entry] = ()) -> None:
        super().__init__(shell, "menus/pause", entries)
        self._leave = leave

    def act(self, action: Action) -> None:
        match action.name:
            case "settings":
                self.shell.layers.push(Options(self.shell))
            case "leave":
                self._leave()
            case "quit":
                self.shell.window.closing = True
