"""The in-memory `Connection`."""

from collections.abc import Sequence
from random import randrange

from mmo.bots.bot import Bot, companion
from mmo.content import Content
from mmo.host.host import Host
from mmo.protocol.commands import Join
from mmo.protocol.view import Progress, View
from mmo.replay import Recorder
from mmo.solo.keeper import Keeper
from mmo.solo.local import LocalConnection


class SoloConnection(LocalConnection):
    """Its `recorder` always runs, so that a game can be saved as a replay after the fact."""

    def __init__(
        self,
        content: Content,
        role: str | None = None,
        seed: int | None = None,
        autoplay: bool = False,
        saved: bool = False,
    ) -> None:
        """With `saved`, the character comes from the save file and goes back to it."""
        seed = randrange(1 << 31) if seed is None else seed
        self.autoplay = autoplay
        self.host = Host(content, seed, companions=companion)
        self.recorder = Recorder(self.host, seed)
        self._keeper = Keeper(self.host, autoplay) if saved else None
        name, last_role, progress = self._keeper.character() if self._keeper else ("Wanderer", "", Progress())
        role = content.starting_role(role or "", last_role)
        self.player = self.host.submit(Join(name, role, progress=progress))
        if autoplay:
            self.host.drivers[self.player] = Bot(seed)

    def tick(self) -> Sequence[View]:
        self.host.tick()
        self.recorder.follow()
        view = self.host.view(self.player)
        if self._keeper:
            self._keeper.follow(view)
        return (view,)

    def reload(self, content: Content) -> None:
        super().reload(content)
        self.recorder.note_reload(content)
        if self._keeper:
            self._keeper.judge_content()  # at once, since a paused game may be given the old content back

    def disqualify(self) -> None:
        if self._keeper:
            self._keeper.disqualify()

    def close(self) -> None:
        if self._keeper:
            self._keeper.close()
