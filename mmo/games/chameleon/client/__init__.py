"""What the window adds for Chameleon. The mode is imported only when a room is entered."""

from typing import TYPE_CHECKING

from mmo.client.add_ons import AddOn, Overlay
from mmo.games.chameleon.messages import HuntBoard
from mmo.protocol.boards import find
from mmo.protocol.view import View

if TYPE_CHECKING:
    from mmo.client.mode import Mode
    from mmo.client.playing import Playing

KEYS = {
    "chameleon.paint": "tab",
    "chameleon.pose_1": "1",
    "chameleon.pose_2": "2",
    "chameleon.pose_3": "3",
    "chameleon.whistle": "f",
    "chameleon.pick": "q",
    "chameleon.smaller": "[",
    "chameleon.larger": "]",
    "chameleon.pattern": "r",
    "chameleon.fill": "g",
    "chameleon.undo": "z",
    "chameleon.redo": "x",
    "chameleon.sink": "c",
}


class Chameleon(AddOn):
    mode_keys = KEYS

    def overlay(self, playing: "Playing") -> Overlay:
        return Usher(playing)


class Usher(Overlay):
    """Hands play to one `Hunting` for as long as the player stays in a room."""

    def __init__(self, playing: "Playing") -> None:
        self._playing = playing
        self._room: tuple[int, Mode] | None = None

    def mode(self, view: View) -> "Mode | None":
        if not find(view.boards, HuntBoard):
            self._room = None
            return None
        if not self._room or self._room[0] != view.zone:
            from mmo.games.chameleon.client.hunting import Hunting

            self._room = view.zone, Hunting(self._playing)
        return self._room[1]
