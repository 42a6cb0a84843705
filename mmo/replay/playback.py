"""Plays a replay on a host of its own, and notices where it goes another way than it once did."""

from copy import copy
from typing import Literal, NamedTuple

import msgspec

from mmo.bots.bot import Bot, companion
from mmo.content import Content, ContentError
from mmo.content.faults import printable
from mmo.host.host import Host
from mmo.protocol.clock import TICKS_PER_SECOND
from mmo.protocol.commands import Command, Reload
from mmo.replay.adaptation import adapt
from mmo.replay.file import Replay, ReplayError
from mmo.replay.vetting import objection

MAX_RELOADS = 300  # more than a file has room for, unless they are not content at all

_decode = msgspec.msgpack.Decoder(Command).decode


class Divergence(NamedTuple):
    """The run matched its recording at tick `agreed`, and no longer does at `tick`.

    A `command` could not be carried out, the `state` differs, or the game met a `failure` and stopped.
    """

    agreed: int
    tick: int
    cause: Literal["command", "state", "failure"]
    detail: str = ""

    def __str__(self) -> str:
        why = {"state": "the state differs", "command": "a command is left out", "failure": "the game fails"}
        return printable(
            f"It reproduces up to {self.agreed / TICKS_PER_SECOND:.1f} s. "
            f"At {self.tick / TICKS_PER_SECOND:.1f} s {why[self.cause]}"
            + (f": {self.detail}." if self.detail else ".")
        )


class Playback:
    """`installed` is this game's own content. Raises ReplayError if the replay cannot even start."""

    def __init__(self, replay: Replay, installed: Content) -> None:
        self.replay = replay
        self.length = replay.ticks
        self.divergence: Divergence | None = None  # the earliest that has been met
        self._installed = installed
        self._opening, self.replaced = adapt(replay.content, installed)
        if replay.scene not in self._opening.scenes:
            raise ReplayError(f"its content has no scene `{replay.scene}` to start in")
        self.rewind()

    @property
    def tick(self) -> int:
        return self.host.realm.tick

    @property
    def over(self) -> bool:
        return self.tick >= self.length

    def rewind(self) -> None:
        """There is no way back but through the start, since a copied physics space drifts."""
        try:
            self.host = Host(self._opening, int(self.replay.seed), self.replay.scene)
        except Exception as error:
            raise ReplayError(f"its first scene cannot be opened: {error!r}") from error
        self._next = self._agreed = self._reloads = 0

    def twin(self) -> "Playback":
        """Another playback of the same replay, at its start."""
        twin = copy(self)
        twin.rewind()
        return twin

    def step(self) -> None:
        """One tick, unless the replay is over."""
        if self.over:
            return
        tick, stamps = self.tick, self.replay.stamps
        try:
            while self._next < len(stamps) and stamps[self._next] <= tick:
                self._next += 1
                self._submit(self._next - 1)
            self.host.tick()
        except Exception as error:  # the file's fault or another version's: what came before is good
            self.length = tick
            self.divergence = self.divergence or Divergence(self._agreed, tick, "failure", repr(error)[:200])
            return
        if digest := self.replay.digests.get(tick + 1):
            if digest == self.host.digest():
                self._agreed = tick + 1
            else:
                self._diverge(Divergence(self._agreed, tick + 1, "state"))

    def seek(self, tick: int) -> None:
        if tick < self.tick:
            self.rewind()
        while self.tick < min(tick, self.length):
            self.step()

    def take_over(self, player: int) -> Host:
        """Hands out the running host, with bots for everyone but `player`. Rewind before playing on."""
        host = self.host
        host.companion_driver = companion
        leads = 0 if host.realm.players[player].leader else player  # a companion cannot pass a gate alone
        host.drivers = {
            other.id: Bot(other.id, follows=other.leader.id if other.leader else leads)
            for other in host.realm.players.values()
            if other.id != player
        }
        return host

    def _submit(self, number: int) -> None:
        try:
            command = _decode(self.replay.commands[number])
            if isinstance(command, Reload):
                self._reload(command.content)
            elif why := objection(command, self.host):
                raise ReplayError(why)
            else:
                self.host.submit(command)
        except (msgspec.DecodeError, ReplayError, ContentError) as error:
            self._diverge(Divergence(self._agreed, self.tick, "command", str(error)[:200]))

    def _reload(self, source: bytes) -> None:
        self._reloads += 1
        if self._reloads > MAX_RELOADS:
            raise ReplayError(f"the content is reloaded more than {MAX_RELOADS} times")
        self.host.reload(adapt(source, self._installed).content)

    def _diverge(self, divergence: Divergence) -> None:
        self.divergence = self.divergence or divergence
