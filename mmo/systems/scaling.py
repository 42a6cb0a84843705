"""A portal or boss grows with each further player who takes it on, and keeps its fraction of health."""

from dataclasses import dataclass, field

from esper import add_component, component_for_entity, get_components, try_component

from mmo.engine.actor import Actor
from mmo.engine.bus import listens
from mmo.engine.system import System
from mmo.engine.zone import ContentChanged
from mmo.protocol.events import Damaged, Healed
from mmo.systems.health import Health
from mmo.systems.signals import ApplyStatus, Restore, StatsChanged


@dataclass(slots=True)
class Challengers:
    attackers: set[int] = field(default_factory=set)
    counted: set[int] = field(default_factory=set)  # the attackers, and those who have healed one


class ScalingSystem(System):
    def equip(self, actor: Actor) -> None:
        if actor.node.portal or actor.node.boss:
            add_component(actor.entity, Challengers())

    @listens
    def count_attacker(self, event: Damaged) -> None:
        challengers = self.zone.component(event.target, Challengers)
        if challengers and self._is_player(event.source):
            challengers.attackers.add(event.source)
            self._count(self.zone.actors[event.target], challengers, event.source)

    @listens
    def count_healer(self, event: Healed) -> None:
        if event.amount and self._is_player(event.source):
            for _entity, (actor, challengers) in get_components(Actor, Challengers):
                if event.target in challengers.attackers:
                    self._count(actor, challengers, event.source)

    @listens
    def reset(self, request: Restore) -> None:
        if challengers := try_component(request.actor.entity, Challengers):
            challengers.attackers.clear()
            challengers.counted.clear()
            self._grow(request.actor, challengers)

    @listens
    def grow_all(self, _: ContentChanged) -> None:
        for _entity, (actor, challengers) in get_components(Actor, Challengers):
            self._grow(actor, challengers)

    def _is_player(self, actor_id: int) -> bool:
        actor = self.zone.actors.get(actor_id)
        return actor is not None and actor.kind == "player"

    def _count(self, actor: Actor, challengers: Challengers, player: int) -> None:
        if player not in challengers.counted and actor.alive:
            challengers.counted.add(player)
            self._grow(actor, challengers)
            if len(challengers.counted) > 1 and actor.node.boss and actor.node.boss.outnumbered:
                self.emit(ApplyStatus(actor, actor, actor.node.boss.outnumbered))

    def _grow(self, actor: Actor, challengers: Challengers) -> None:
        further, percent = max(0, len(challengers.counted) - 1), self.zone.rules.combat.health_per_challenger
        component_for_entity(actor.entity, Health).growth = 1 + further * percent / 100
        self.emit(StatsChanged(actor))
