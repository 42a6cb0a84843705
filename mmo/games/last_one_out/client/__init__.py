"""The client part: it draws the gameplace and sends what the player asks for."""

from mmo.client.add_ons import AddOn, Overlay
from mmo.client.mode import Mode
from mmo.client.playing import Playing
from mmo.games.last_one_out.client.leaderboard import HangingLeaderboard
from mmo.games.last_one_out.client.mode import GameplaceMode
from mmo.games.last_one_out.messages import GameplaceBoard
from mmo.protocol.boards import find
from mmo.protocol.view import View


class LastOneOut(AddOn):
    mode_keys = GameplaceMode.keys

    def overlay(self, playing: Playing) -> Overlay:
        return _Overlay(playing)


class _Overlay(Overlay):
    def __init__(self, playing: Playing) -> None:
        self._playing = playing
        self._leaderboard = HangingLeaderboard(playing.shell.kit)

    def mode(self, view: View) -> Mode | None:
        if not find(view.boards, GameplaceBoard):
            return None
        mode = self._playing.mode
        return mode if isinstance(mode, GameplaceMode) else GameplaceMode(self._playing)

    def draw(self) -> bytes:
        view, eye = self._playing.view, self._playing.eye
        shown = view and eye and view.sheltered and not self._playing.shell.layers.covered
        return self._leaderboard.draw(view, eye) if shown and view and eye else b""
