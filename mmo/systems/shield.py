"""The shield absorbs first and refills after a quiet while. An overcharge lifts it above its maximum."""

from dataclasses import dataclass

from esper import add_component, component_for_entity, get_components, try_component

from mmo.engine.actor import Actor
from mmo.engine.bus import listens
from mmo.engine.system import System
from mmo.engine.zone import ContentChanged
from mmo.protocol.clock import TICK, ticks
from mmo.protocol.events import RoleSwitched, Shielded
from mmo.systems.buff import Buffs
from mmo.systems.pool import Pool
from mmo.systems.signals import GrantShield, Overcharge, Restore, StatsChanged


@dataclass(slots=True)
class Shield(Pool):
    delay: int = 0  # ticks without damage before it refills
    overcharged_until: int = 0

    def absorb(self, damage: float, tick: int) -> float:
        level = self.level(tick)
        absorbed = min(damage, level)
        self.amount, self.refills_from = level - absorbed, tick + self.delay
        return absorbed


class ShieldSystem(System):
    def equip(self, actor: Actor) -> None:
        if shield := try_component(actor.entity, Shield):
            if shield.overcharged_until > self.zone.tick:
                self.zone.at(shield.overcharged_until, self._run_out, actor, shield)
        elif actor.kind != "gate":
            shield = Shield(actor.stats.shield, refills_from=self.zone.tick)
            add_component(actor.entity, shield)
            self._resize(actor, shield, 1.0)

    @listens
    def grant(self, request: GrantShield) -> None:
        if request.target.alive:
            shield = component_for_entity(request.target.entity, Shield)
            self._raise(request, shield, min(shield.maximum, shield.level(self.zone.tick) + request.amount))

    @listens
    def overcharge(self, request: Overcharge) -> None:
        if request.target.alive:
            shield = component_for_entity(request.target.entity, Shield)
            self._raise(request, shield, shield.maximum * request.percent / 100)
            shield.overcharged_until = self.zone.tick + max(1, ticks(request.seconds))
            self.zone.at(shield.overcharged_until, self._run_out, request.target, shield)

    @listens
    def cap(self, event: RoleSwitched) -> None:
        if shield := self.zone.component(event.source, Shield):
            shield.hold(self.zone.tick, self.zone.tick + shield.delay)  # or switching would be a refill
            shield.overcharged_until = 0
            shield.amount = min(shield.amount, shield.maximum)

    @listens
    def fill(self, request: Restore) -> None:
        if shield := try_component(request.actor.entity, Shield):
            self._resize(request.actor, shield, component_for_entity(request.actor.entity, Buffs).shield)
            shield.amount, shield.refills_from, shield.overcharged_until = shield.maximum, self.zone.tick, 0

    @listens
    def resize(self, signal: StatsChanged) -> None:
        if shield := try_component(signal.actor.entity, Shield):
            self._resize(signal.actor, shield, component_for_entity(signal.actor.entity, Buffs).shield)

    @listens
    def resize_all(self, _: ContentChanged) -> None:
        for _entity, (actor, shield, buffs) in get_components(Actor, Shield, Buffs):
            fraction = shield.level(self.zone.tick) / shield.maximum if shield.maximum else 1.0
            self._resize(actor, shield, buffs.shield)
            shield.amount = shield.maximum * fraction if actor.alive else 0.0

    def _raise(self, request: GrantShield | Overcharge, shield: Shield, level: float) -> None:
        shield.settle(self.zone.tick)
        gain, shield.amount = max(0.0, level - shield.amount), max(level, shield.amount)
        by = request.source.id if request.source else 0
        self.emit(Shielded(self.zone.time, by, request.target.id, gain, request.ability))

    def _run_out(self, actor: Actor, shield: Shield) -> None:
        if actor.present and self.zone.tick >= shield.overcharged_until:
            shield.settle(self.zone.tick)
            shield.amount = min(shield.amount, shield.maximum)

    def _resize(self, actor: Actor, shield: Shield, factor: float) -> None:
        shield.settle(self.zone.tick)
        shield.maximum = actor.stats.shield * factor
        shield.rate = shield.maximum * actor.stats.shield_refill / 100 * TICK
        shield.delay = ticks(actor.stats.shield_delay)
        if self.zone.tick >= shield.overcharged_until:
            shield.amount = min(shield.amount, shield.maximum)
