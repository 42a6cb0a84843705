"""A zone as the host keeps it: with the way back out, and with what all its players' views share."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from mmo.engine.actor import Actor
from mmo.engine.zone import Spot, Zone
from mmo.host.actors import LiveActor
from mmo.protocol.events import Event
from mmo.protocol.view import POSE, Flag
from mmo.systems.dungeon import DungeonSystem
from mmo.systems.travel import Traveller, arrive, depart

DEAD, AIRBORNE, HOSTILE = int(Flag.DEAD), int(Flag.AIRBORNE), int(Flag.HOSTILE)  # IntFlag arithmetic is slow
FIGHTING, EVADING, BOSS = int(Flag.FIGHTING), int(Flag.EVADING), int(Flag.BOSS)


class Venue:
    def __init__(self, zone: Zone, world: "Venue | None" = None, gate: Actor | None = None) -> None:
        self.zone = zone
        self.world = world or self  # where its way out leads
        self.home: Venue = world.home if world else self  # where its players respawn
        self.gate = gate  # the one in `world` that leads here
        self.dungeon = zone.system(DungeonSystem) if zone.node.dungeon else None
        self.leaders: dict[int, int] = {}  # of the companions here
        self.events: Sequence[Event] = ()
        self._actors: dict[int, LiveActor] = {}
        self._roster = -1
        self._poses: NDArray[np.void] = np.empty(0, POSE)
        self._posed_at = (-1, -1)

    def admit(self, traveller: Traveller, spot: Spot) -> Actor:
        return arrive(self.zone, traveller, spot)

    def withdraw(self, actor: Actor) -> Traveller:
        return depart(self.zone, actor)

    def abandon(self) -> None:
        """The zone has failed and is gone, and its players were not withdrawn."""

    def publish(self) -> None:
        """Ends a tick: its events become those that views show."""
        events = self.zone.bus.events
        self.events = events.copy() if events else ()
        events.clear()

    def actors(self) -> dict[int, LiveActor]:
        zone = self.zone
        if self._roster != zone.roster:
            self._roster = zone.roster
            self._actors = {actor.id: self.live(actor) for actor in zone.actors.values()}
        return self._actors

    def live(self, actor: Actor) -> LiveActor:
        known = self._actors.get(actor.id)
        return (
            known
            if known and known.actor is actor
            else LiveActor(self.zone, actor, self.leaders.get(actor.id, 0))
        )

    def poses(self) -> NDArray[np.void]:
        tick = self.zone.tick
        if self._posed_at != (tick, self.zone.roster):
            models = self.zone.content.scene_numbers
            self._poses = np.array([_pose(live, tick, models) for live in self.actors().values()], POSE)
            self._posed_at = (tick, self.zone.roster)
        return self._poses


def _pose(live: LiveActor, tick: int, models: dict[str, int]) -> tuple[float, ...]:
    actor, life, ward = live.actor, live.life, live.ward
    flags = (
        (0 if actor.alive else DEAD)
        | (0 if actor.grounded else AIRBORNE)
        | (HOSTILE if actor.hostile else 0)
        | (FIGHTING if live.fighting else 0)
        | (EVADING if actor.immune else 0)
        | (BOSS if actor.node.boss else 0)
    )
    health = life.level(tick) / life.maximum if life.maximum else -1.0
    shield = ward.level(tick) / ward.maximum if ward.maximum else 0.0
    return actor.id, actor.x, actor.y, actor.z, actor.yaw, health, shield, models[live.model], flags
