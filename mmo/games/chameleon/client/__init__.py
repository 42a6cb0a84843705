"""What the window adds for Chameleon. The mode is imported only when a room is entered."""

from typing import TYPE_CHECKING

from mmo.client.add_ons import AddOn, Overlay
from mmo.client.rooms.usher import Usher

if TYPE_CHECKING:
    from mmo.client.mode import Mode
    from mmo.client.playing import Playing

POSE_KEYS = {f"chameleon.pose_{number}": number for number in "123"}  # for the first poses of the content
KEYS = {
    "chameleon.paint": "tab",
    **POSE_KEYS,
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
        return Usher(playing, "chameleon", _hunting)


def _hunting(playing: "Playing") -> "Mode":
    from mmo.games.chameleon.client.hunting import Hunting

    return Hunting(playing)
