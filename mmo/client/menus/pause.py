"""The menu behind Esc."""

from typing import TYPE_CHECKING

from mmo.client.hud.hints import listed
from mmo.client.menus.menu import Menu
from mmo.client.menus.options import Options
from mmo.client.ui.controls import Action
from mmo.client.ui.kit import Values

if TYPE_CHECKING:
    from mmo.client.playing import Playing


class Pause(Menu):
    pauses = True

    def __init__(self, playing: "Playing") -> None:
        entries = [entry for overlay in playing.overlays for entry in overlay.pause_entries()]
        super().__init__(playing.shell, "menus/pause", entries)
        self._playing = playing

    def values(self) -> Values:
        playing = self._playing
        parts = (playing.mode, *playing.overlays)
        controls = {text: how for part in parts for text, how in part.controls().items()}
        costs = filter(None, (part.cost_of_leaving() for part in parts))
        return {
            **super().values(),
            **listed(controls, self.shell),
            "still": playing.connection.pausable,
            "warning": " ".join(map(self.kit.say, costs)),
        }

    def act(self, action: Action) -> None:
        match action.name:
            case "settings":
                self.shell.layers.push(Options(self.shell))
            case "leave":
                self._playing.leave()
            case "quit":
                self.shell.window.closing = True
