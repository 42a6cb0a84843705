"""Health: healing, regeneration out of combat, and a maximum that keeps the fraction when it changes."""

from dataclasses import dataclass

from esper import add_component, component_for_entity, get_components, try_component

from mmo.engine.actor import Actor
from mmo.engine.bus import listens
from mmo.engine.system import System
from mmo.engine.zone import ContentChanged
from mmo.protocol.clock import NEVER, TICK, ticks
from mmo.protocol.events import Healed, Noticed
from mmo.systems.buff import Buffs
from mmo.systems.pool import Pool
from mmo.systems.signals import LeftCombat, Restore, RestoreHealth, StatsChanged


@dataclass(slots=True)
class Health(Pool):
    growth: float = 1.0  # with the number of challengers

    def fraction(self, tick: int) -> float:
        return self.level(tick) / self.maximum

    def has_fallen_to(self, percent: float) -> bool:
        return self.amount * 100 <= self.maximum * percent * (1 + 1e-12)


class HealthSystem(System):
    def equip(self, actor: Actor) -> None:
        if health := try_component(actor.entity, Health):
            if actor.alive and health.refills_from == NEVER:  # whoever hunted them has stayed behind
                self._leave_combat(health)
        elif actor.kind != "gate":
            health = Health(actor.stats.health, actor.stats.health)
            add_component(actor.entity, health)

    @listens
    def heal(self, request: RestoreHealth) -> None:
        source, target = request.source, request.target
        if not target.alive or target.kind in ("portal", "gate"):
            return
        amount = request.amount
        bonuses: tuple[str, ...] = ()
        if request.origin and source and (buffs := try_component(source.entity, Buffs)):
            amount, bonuses = amount * buffs.healing, buffs.reasons["healing"]
        health = component_for_entity(target.entity, Health)
        health.settle(self.zone.tick)
        restored = min(amount, health.maximum - health.amount)
        health.amount = min(health.maximum, health.amount + amount)
        by, overheal = source.id if source else 0, amount - restored
        self.emit(
            Healed(
                self.zone.time, by, target.id, restored, request.ability, overheal, request.origin, bonuses
            )
        )

    @listens
    def stop_regenerating(self, event: Noticed) -> None:
        if health := self.zone.component(event.target, Health):
            health.hold(self.zone.tick, NEVER)

    @listens
    def start_regenerating(self, signal: LeftCombat) -> None:
        if signal.player.alive:
            self._leave_combat(component_for_entity(signal.player.entity, Health))

    @listens
    def fill(self, request: Restore) -> None:
        if health := try_component(request.actor.entity, Health):
            self._resize(request.actor, health)
            health.amount = health.maximum
            if request.actor.kind == "player":
                health.refills_from = self.zone.tick

    @listens
    def resize(self, signal: StatsChanged) -> None:
        if health := try_component(signal.actor.entity, Health):
            self._resize(signal.actor, health)

    @listens
    def resize_all(self, _: ContentChanged) -> None:
        for _entity, (actor, health) in get_components(Actor, Health):
            self._resize(actor, health)

    def _leave_combat(self, health: Health) -> None:
        health.settle(self.zone.tick)
        health.refills_from = self.zone.tick + ticks(self.zone.rules.combat.lingers)

    def _resize(self, actor: Actor, health: Health) -> None:
        health.settle(self.zone.tick)
        factor = max(0.01, component_for_entity(actor.entity, Buffs).health)
        maximum = actor.stats.health * factor * health.growth
        if maximum != health.maximum:
            health.amount, health.maximum = health.amount / health.maximum * maximum, maximum
        health.rate = maximum * actor.stats.regeneration / 100 * TICK
