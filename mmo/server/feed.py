"""One connection's own part of each view, which leaves out what it has been sent before."""

from collections.abc import Sequence
from operator import attrgetter
from typing import Any

from msgspec import Raw

from mmo.host.player import Player
from mmo.host.views import LiveView, RoomView
from mmo.net.snapshot import BODY_FIELDS, BoardChanges, Packer, Snapshot, Standing, figure
from mmo.protocol.boards import Board
from mmo.protocol.clock import TICK
from mmo.protocol.events import Event, Notice
from mmo.protocol.view import Progress
from mmo.systems.movement import gait_of

LONGEST_HOLD = 30  # views
_body_of = attrgetter(*BODY_FIELDS)


class Feed:
    __slots__ = ("_boards", "_held", "_progress", "_ready", "_waited", "events", "packer")

    def __init__(self) -> None:
        self.packer: Packer | None = None  # whose stream the connection is reading
        self.events: list[Event] = []  # for this player alone
        self._ready: dict[str, int] | None = None
        self._progress: Progress | None = None
        self._boards: Sequence[Board] = ()
        self._held: list[Snapshot] = []
        self._waited = 0

    def catch_up(self, boards: Sequence[Board]) -> BoardChanges:
        before, self._boards = self._boards, tuple(boards)
        if before == self._boards:
            return None
        return tuple(before.index(it) if it in before else it for it in self._boards)

    def snapshot(
        self, player: Player, view: LiveView, afresh: bool, tableau: bytes, threat: Raw, unstored: list[Event]
    ) -> Snapshot:
        """It shows neither the `unstored` achievements nor the progress that counts them."""
        me, actors = view.me, view.actors
        pilot = me.pilot
        assert pilot
        party: list[Any] = [] if me.id in actors else [figure(me)]
        if len(player.party) > 1:
            party += [it.id if it.id in actors else figure(it) for it in view.party]
        ready = standing = None
        if self._ready != me.cooldowns.ready:
            self._ready, ready = me.cooldowns.ready.copy(), view.ready
        if self._progress is not player.progress and not unstored:
            self._progress, standing = player.progress, Standing(view.progress, tuple(view.tiers))
        boards = None if type(view) is RoomView else self.catch_up(view.boards)
        events: tuple[Event, ...] = ()
        if self.events:
            events = tuple(it for it in self.events if it not in unstored)
            self.events = [it for it in self.events if it in unstored]
        return Snapshot(
            view.tick, me.id, afresh, tableau,
            pilot.acknowledged, pilot.owed, len(pilot.frames),
            _body_of(me.actor), gait_of(me.actor, pilot, me.buffs),
            view.respawns, view.sheltered, threat, tuple(party), events, ready, standing, boards,  # type: ignore[arg-type]
        )  # fmt: skip

    def release(self, snapshot: Snapshot, storing: bool) -> list[Snapshot]:
        """Views wait for the disk, since a game's boards tell of results too. But not for long."""
        self._held.append(snapshot)
        self._waited = self._waited + 1 if storing else 0
        if self._waited == LONGEST_HOLD:
            self.events.append(Notice(snapshot.tick * TICK, 0, snapshot.me, "server_save_failed"))
        elif 0 < self._waited < LONGEST_HOLD:
            return []
        due, self._held = self._held, []
        return due
