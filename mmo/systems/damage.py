"""A hit: bonuses, then the shield, then health."""

from esper import component_for_entity, try_component

from mmo.engine.bus import listens
from mmo.engine.system import System
from mmo.protocol.clock import NEVER, ticks
from mmo.protocol.events import Damaged, Died
from mmo.systems.buff import Buffs
from mmo.systems.health import Health
from mmo.systems.shield import Shield
from mmo.systems.signals import DealDamage

DUST = 1e-9  # what adding up fractions may leave of a life


class DamageSystem(System):
    @listens
    def hit(self, request: DealDamage) -> None:
        source, target, zone = request.source, request.target, self.zone
        if not target.alive or target.immune or target.kind == "gate":
            return
        amount = request.amount
        bonuses: tuple[str, ...] = ()
        if request.origin:
            if source and (buffs := try_component(source.entity, Buffs)):
                amount, bonuses = amount * buffs.damage, buffs.reasons["damage"]
            buffs = component_for_entity(target.entity, Buffs)
            amount, bonuses = amount * buffs.damage_taken, bonuses + buffs.reasons["damage_taken"]
        if not amount:
            return

        tick, by = zone.tick, source.id if source else 0
        shield = component_for_entity(target.entity, Shield)
        health = component_for_entity(target.entity, Health)
        absorbed = shield.absorb(amount, tick)
        if health.refills_from != NEVER:
            self._enter_combat(health)
        if source and source.kind == "player" and source.alive:
            self._enter_combat(component_for_entity(source.entity, Health))
        health.amount -= amount - absorbed
        self.emit(
            Damaged(zone.time, by, target.id, amount, request.ability, absorbed, request.origin, bonuses)
        )
        if health.amount <= DUST and amount > absorbed and target.kind != "dummy":
            target.alive = False
            health.amount = shield.amount = 0.0
            health.refills_from = shield.refills_from = NEVER
            self.emit(Died(zone.time, by, target.id))

    def _enter_combat(self, health: Health) -> None:
        if health.refills_from != NEVER:
            health.settle(self.zone.tick)
            health.hold(self.zone.tick, self.zone.tick + ticks(self.zone.rules.combat.lingers))
