"""The in-process `View`. It copies nothing, so a reader pays only for what it asks."""

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from mmo.host.actors import LiveActor
from mmo.host.player import Player
from mmo.host.progress import chosen_tier, unlocked_tiers
from mmo.protocol.clock import TICKS_PER_SECOND
from mmo.protocol.events import AbilityRefused, Cleared, Event, Notice, ThreatGained
from mmo.protocol.view import Mark, Progress
from mmo.systems.effects import EffectSystem


def audience(event: Event) -> int | None:
    """The one player who may see an event, 0 for nobody, or None for everyone in the zone."""
    kind = type(event)
    if kind is AbilityRefused:
        return event.source
    if kind is Cleared or kind is Notice:
        return event.target
    return 0 if kind is ThreatGained else None


class LiveView:
    def __init__(self, player: Player) -> None:
        zone = player.venue.zone
        self._player, self._venue = player, player.venue
        self.me = player.live
        self.tick, self.time, self.zone, self.scene = zone.tick, zone.time, zone.id, zone.scene

    @property
    def tier(self) -> str:
        return self._venue.dungeon.tier if self._venue.dungeon else ""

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
        return [member.live for member in self._player.party if member is not self._player]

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
    def acknowledged(self) -> int:
        return self.me.pilot.acknowledged if self.me.pilot else 0
