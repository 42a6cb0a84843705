"""The first screen: a menu in front of the world."""

import math
from collections.abc import Callable, Sequence

from mmo.client.add_ons import Entry
from mmo.client.layers import Layer
from mmo.client.menus.menu import Menu
from mmo.client.menus.options import Options
from mmo.client.render.eye import Eye
from mmo.client.shell import Shell
from mmo.client.ui.controls import Action

_FOCUS = (-7.0, 3.6, 3.0)  # left of the tavern, which then stands clear of the menu
_DISTANCE, _HEIGHT = 26.0, 4.5  # metres
_BEARING, _SWAY, _PERIOD = 0.62, 0.1, 40.0  # radians, radians and seconds


class Backdrop(Layer):
    """The empty world, seen from a slowly swaying camera."""

    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._time = 0.0
        shell.stage.show_scene("world")
        shell.speakers.play_music("title")

    def update(self, seconds: float) -> None:
        self._time += seconds
        self._shell.stage.advance(self._time)

    def draw(self) -> bytes:
        bearing = _BEARING + _SWAY * math.sin(self._time * math.tau / _PERIOD)
        position = (_DISTANCE * math.sin(bearing), _HEIGHT, _DISTANCE * math.cos(bearing))
        self._shell.stage.draw(Eye(position, _FOCUS), self._shell.kit.size)
        return b""


class Title(Menu):
    def __init__(self, shell: Shell, play: Callable[[], object], entries: Sequence[Entry] = ()) -> None:
        super().__init__(shell, "menus/title", entries)
        self._play = play

    def act(self, action: Action) -> None:
        match action.name:
            case "play":
                self._play()
            case "settings":
                self.shell.layers.push(Options(self.shell))
            case "language":
                self.shell.change(language="de" if self.kit.language == "en" else "en")
                self.shell.save_settings()
            case "quit":
                self.shell.window.closing = True

    def back(self) -> None:
        """There is nowhere to go back to."""
