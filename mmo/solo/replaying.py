"""A replay as a `Connection`."""

from collections.abc import Iterator, Sequence

from mmo.protocol.view import View
from mmo.replay import Playback, ReplayError
from mmo.solo.local import LocalConnection


class ReplayConnection(LocalConnection):
    """It follows one player, and after `take_over` the keyboard steers them. It never touches the save."""

    def __init__(self, playback: Playback) -> None:
        self.playback = playback
        self.editable = False
        self.player = 0
        self.goal: int | None = None  # the tick that is being sought
        while not playback.host.realm.players and not playback.over:
            playback.step()
        self.host, self.first = playback.host, playback.tick
        if not self.host.realm.players:
            raise ReplayError("nobody plays in it")
        self.follow_next()

    @property
    def autoplay(self) -> bool:
        return not self.editable

    def tick(self) -> Sequence[View]:
        if self.editable:
            self.host.tick()
        elif self.playback.over:
            return ()
        else:
            self.playback.step()
            self.host = self.playback.host
        if self.player not in self.host.realm.players:
            self.follow_next()
        return [self.host.view(self.player)] if self.player in self.host.realm.players else ()

    def seek(self, tick: int) -> None:
        """Sets the goal for `catch_up`, and ends a take-over."""
        self.goal = min(max(self.first, tick), self.playback.length)
        if self.editable or self.goal < self.playback.tick:
            self.editable = False
            self.playback.rewind()

    def catch_up(self) -> Iterator[View]:
        """The views on the way to the goal. The caller may stop early and go on in a later frame."""
        while self.goal is not None and self.playback.tick < self.goal and not self.playback.over:
            yield from self.tick()
        self.goal = None

    def follow_next(self) -> None:
        players = sorted(self.host.realm.players)
        self.player = next((it for it in players if it > self.player), players[0] if players else 0)

    def take_over(self) -> None:
        if self.goal is None and self.player in self.host.realm.players:
            self.editable = True
            self.playback.take_over(self.player)

    def close(self) -> None:
        pass
