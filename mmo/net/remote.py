"""The `View` that a client makes of snapshots."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
from msgspec.msgpack import Decoder
from numpy.typing import NDArray

from mmo.net.snapshot import BODY_FIELDS, Figure, Snapshot, Standing, Tableau, unpack_poses
from mmo.physics.body import Body
from mmo.protocol.boards import Board
from mmo.protocol.catalogue import AnyEvent
from mmo.protocol.clock import TICKS_PER_SECOND
from mmo.protocol.events import Event
from mmo.protocol.view import Flag, Progress

_figures, _events = Decoder(list[Figure]), Decoder(list[AnyEvent])
_POSED = ["x", "y", "z", "yaw", "health", "shield", "flags"]
_DEAD, _FIGHTING = int(Flag.DEAD), int(Flag.FIGHTING)


class RemoteView:
    """Unlike a view in the host's process, it can be kept."""

    lag = 0.0

    def __init__(self, snapshot: Snapshot, tableau: Tableau, before: "RemoteView | None") -> None:
        self.snapshot, self._tableau = snapshot, tableau
        self.tick, self.time = snapshot.tick, snapshot.tick / TICKS_PER_SECOND
        self.zone, self.scene, self.marks = tableau.zone, tableau.scene, tableau.marks
        self.tier, self.opened = tableau.tier, tableau.opened
        self.threat, self.respawns, self.sheltered = snapshot.threat, snapshot.respawns, snapshot.sheltered
        self.acknowledged, self.late = snapshot.acknowledged, tableau.late
        self.ready: dict[str, float] = (
            before.ready if before and snapshot.ready is None else snapshot.ready or {}
        )
        self._standing: Standing = snapshot.standing or (
            before._standing if before else Standing(Progress(), ())
        )
        self.boards: Sequence[Board] = before.boards if before else ()
        if (changes := tableau.boards or snapshot.boards) is not None:
            self.boards = [self.boards[it] if isinstance(it, int) else it for it in changes]

    @cached_property
    def poses(self) -> NDArray[np.void]:
        return unpack_poses(self._tableau.poses)

    @cached_property
    def actors(self) -> dict[int, Figure]:
        actors = {}
        for it, pose in zip(_figures.decode(self._tableau.figures), self.poses[_POSED].tolist(), strict=True):
            it.x, it.y, it.z, it.yaw, health, shield, flags = pose
            it.health, it.shield = abs(health) * it.max_health, shield * it.max_shield
            it.alive, it.fighting = not flags & _DEAD, bool(flags & _FIGHTING)
            actors[it.id] = it
        return actors

    @cached_property
    def events(self) -> list[Event]:
        return [*_events.decode(self._tableau.events), *self.snapshot.events]

    @cached_property
    def me(self) -> Figure:
        """A game may leave its player out of the tableau, and then they come with the party."""
        me = self.snapshot.me
        return self.actors.get(me) or {it.id: it for it in self.snapshot.party if isinstance(it, Figure)}[me]

    @property
    def party(self) -> list[Figure]:
        members = (self.actors[it] if isinstance(it, int) else it for it in self.snapshot.party)
        return [member for member in members if member.id != self.snapshot.me]

    @property
    def progress(self) -> Progress:
        return self._standing.progress

    @property
    def tiers(self) -> tuple[str, ...]:
        return self._standing.tiers

    def body(self) -> Body:
        """The player's own, exactly as the host has it."""
        return Body(**dict(zip(BODY_FIELDS, self.snapshot.body, strict=True)))  # type: ignore[arg-type]
