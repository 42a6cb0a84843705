"""Hands play to a tavern game's mode, for as long as the player stays in one of its rooms."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from mmo.client.add_ons import Overlay
from mmo.protocol.boards import find
from mmo.protocol.rooms import RoomBoard
from mmo.protocol.view import View

if TYPE_CHECKING:
    from mmo.client.mode import Mode
    from mmo.client.playing import Playing


class Usher(Overlay):
    def __init__(self, playing: "Playing", game: str, make_mode: Callable[["Playing"], "Mode"]) -> None:
        self.playing, self._game, self._make_mode = playing, game, make_mode
        self._seat: tuple[int, Mode] | None = None  # the zone, and the mode that was made for it

    def mode(self, view: View) -> "Mode | None":
        room = find(view.boards, RoomBoard)
        if not room or room.game != self._game:
            self._seat = None
        elif not self._seat or self._seat[0] != view.zone:
            self._seat = view.zone, self._make_mode(self.playing)
        return self._seat[1] if self._seat else None
