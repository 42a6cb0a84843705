"""The in-process `View`. It copies nothing, so a reader pays only for what it asks."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from mmo.host.actors import LiveActor
from mmo.host.hall import Hall
from mmo.host.player import Player
from mmo.host.progress import chosen_tier, unlocked_tiers
from mmo.host.room import Room
from mmo.protocol.boards import Board
from mmo.protocol.clock import TICKS_PER_SECOND
from mmo.protocol.events import AbilityRefused, Event, ThreatGained
from mmo.protocol.view import Mark, Progress
from mmo.systems.effects import EffectSystem


def audience(event: Event) -> int | None:
    """The one player who may see an event, 0 for nobody, or None for everyone in the zone."""
    kind = type(event)
    if kind is AbilityRefused:
        return event.source
    if event.private:
        return event.target
    return 0 if kind is ThreatGained else None


class LiveView:
    lag = 0.0
    hidden: frozenset[int] = frozenset()
    sight = 0  # equal for the players of a zone who see the same actors, marks and public events

    def __init__(self, player: Player, hall: Hall) -> None:
        zone = player.venue.zone
        self._player, self._venue, self._hall = player, player.venue, hall
        self.me = player.live
        self.tick, self.time, self.zone, self.scene = zone.tick, zone.time, zone.id, zone.scene

    @property
    def tier(self) -> str:
        return self._venue.dungeon.tier if self._venue.dungeon else ""

    @property
    def opened(self) -> float:
        return self._venue.dungeon.opened if self._venue.dungeon else 0.0

    @property
    def actors(self) -> dict[int, LiveActor]:
        return self._venue.actors()

    @property
    def poses(self) -> NDArray[np.void]:
        return self._venue.poses()

    @property
    def events(self) -> list[Event]:
        return [event for event in self._venue.events if audience(event) in (None, self.me.id)]

    @property
    def marks(self) -> list[Mark]:
        return list(self._venue.zone.system(EffectSystem).marks.values())

    @property
    def party(self) -> list[LiveActor]:
        """But for those in a tavern game, where a member's place may be a secret."""
        others = (member for member in self._player.party if member is not self._player)
        return [member.live for member in others if not isinstance(member.venue, Room)]

    @property
    def ready(self) -> dict[str, float]:
        ready = self.me.cooldowns.ready
        return {slot: tick / TICKS_PER_SECOND for slot, tick in ready.items()}

    @property
    def threat(self) -> dict[int, float]:
        target = self.actors.get(self.me.target)
        return target.threat if target else {}

    @property
    def respawns(self) -> float | None:
        return self.me.respawn.tick / TICKS_PER_SECOND if self.me.respawn and not self.me.alive else None

    @property
    def sheltered(self) -> bool:
        return self.me.actor.sheltered

    @property
    def progress(self) -> Progress:
        progress = self._player.progress
        return replace(progress, tier=chosen_tier(self._venue.zone.content, progress))

    @property
    def tiers(self) -> list[str]:
        return unlocked_tiers(self._venue.zone.content, self._player.progress)

    @property
    def boards(self) -> Sequence[Board]:
        return self._hall.boards() if self.me.actor.sheltered else ()

    @property
    def acknowledged(self) -> int:
        return self.me.pilot.acknowledged if self.me.pilot else 0


class RoomView(LiveView):
    """A view through a tavern game's rule of who sees what."""

    def __init__(self, player: Player, room: Room) -> None:
        super().__init__(player, room.hall)
        room.zone.enter()
        self._room, self.sight = room, player.id
        self.hidden = room.match.hidden(player.id)

    @property
    def actors(self) -> dict[int, LiveActor]:
        actors, hidden = self._room.actors(), self.hidden
        return {key: live for key, live in actors.items() if key not in hidden} if hidden else actors

    @property
    def poses(self) -> NDArray[np.void]:
        poses = self._room.poses()
        return poses[[key not in self.hidden for key in poses["id"].tolist()]] if self.hidden else poses

    @property
    def events(self) -> list[Event]:
        return [it for it in super().events if it.source not in self.hidden and it.target not in self.hidden]

    @property
    def marks(self) -> list[Mark]:
        return []

    @cached_property
    def boards(self) -> Sequence[Board]:
        """Kept, since a window goes on showing this view until the next tick, even if its player has left."""
        self._room.zone.enter()
        return self._room.boards(self.me.id)
