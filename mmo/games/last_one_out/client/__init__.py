"""The client part: it draws the gameplace and sends what the player asks for."""

from mmo.client.add_ons import AddOn, Overlay
from mmo.client.playing import Playing
from mmo.client.rooms.usher import Usher
from mmo.games.last_one_out.client.leaderboard import HangingLeaderboard
from mmo.games.last_one_out.client.mode import GameplaceMode


class LastOneOut(AddOn):
    mode_keys = GameplaceMode.keys

    def overlay(self, playing: Playing) -> Overlay:
        return _UsherWithLeaderboard(playing)


class _UsherWithLeaderboard(Usher):
    def __init__(self, playing: Playing) -> None:
        super().__init__(playing, "last_one_out", GameplaceMode)
        self._leaderboard = HangingLeaderboard(playing.shell.kit)

    def draw(self) -> bytes:
        view, eye = self.playing.view, self.playing.eye
        if view and eye and view.sheltered and not self.playing.shell.layers.covered:
            return self._leaderboard.draw(view, eye)
        return b""
