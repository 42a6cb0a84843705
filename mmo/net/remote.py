"""The `View` that a client makes of snapshots."""

from collections.abc import Mapping, Sequence
from functools import cached_property

import numpy as np
from msgspec.msgpack import Decoder
from numpy.typing import NDArray

from mmo.net.snapshot import BODY_FIELDS, Condition, Figure, Snapshot, Standing, Tableau, unpack_poses
from mmo.physics.body import Body
from mmo.protocol.boards import Board
from mmo.protocol.catalogue import AnyEvent
from mmo.protocol.clock import TICKS_PER_SECOND
from mmo.protocol.events import Event
from mmo.protocol.view import Flag, Progress

_conditions, _events = Decoder(list[Condition]), Decoder(list[AnyEvent])
_DEAD, _FIGHTING = int(Flag.DEAD), int(Flag.FIGHTING)


class RemoteView:
    """Unlike a view in the host's process, it can be kept."""

    lag = 0.0
    # A snapshot has these only when they have changed.
    ready: Mapping[str, float] = {}
    boards: Sequence[Board] = ()
    _standing = Standing(Progress(), ())

    def __init__(self, snapshot: Snapshot, tableau: Tableau, before: "RemoteView | None") -> None:
        self.snapshot, self._tableau = snapshot, tableau
        self.tick, self.time = snapshot.tick, snapshot.tick / TICKS_PER_SECOND
        self.zone, self.scene, self.marks = tableau.zone, tableau.scene, tableau.marks
        self.tier, self.opened = tableau.tier, tableau.opened
        self.threat, self.respawns, self.sheltered = snapshot.threat, snapshot.respawns, snapshot.sheltered
        self.acknowledged, self.late = snapshot.acknowledged, tableau.late
        if before:
            self.ready, self._standing, self.boards = before.ready, before._standing, before.boards
        if snapshot.ready is not None:
            self.ready = snapshot.ready
        self._standing = snapshot.standing or self._standing
        if (changes := tableau.boards or snapshot.boards) is not None:
            self.boards = [self.boards[it] if isinstance(it, int) else it for it in changes]

    @cached_property
    def poses(self) -> NDArray[np.void]:
        return unpack_poses(self._tableau.poses)

    @cached_property
    def actors(self) -> dict[int, Figure]:
        identities, conditions = self._tableau.identities or (), _conditions.decode(self._tableau.conditions)
        actors = {}
        for who, how, pose in zip(identities, conditions, self.poses.tolist(), strict=True):
            _, x, y, z, yaw, health, shield, _, flags = pose
            max_health, max_shield = how[3:5]
            life = abs(health) * max_health, shield * max_shield, not flags & _DEAD, bool(flags & _FIGHTING)
            actors[who[0]] = Figure(*who, *how, x, y, z, yaw, *life)  # type: ignore[arg-type]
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
