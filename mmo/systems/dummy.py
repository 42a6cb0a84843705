"""A training dummy takes hits like an enemy, but never answers and never falls."""

from dataclasses import dataclass

from esper import add_component, component_for_entity

from mmo.engine.actor import Actor
from mmo.engine.bus import listens
from mmo.engine.system import System
from mmo.protocol.clock import ticks
from mmo.protocol.events import Damaged
from mmo.systems.health import Health
from mmo.systems.signals import Restore


@dataclass(slots=True)
class Dummy:
    mends_at: int = 0


class DummySystem(System):
    def equip(self, actor: Actor) -> None:
        if actor.kind == "dummy":
            add_component(actor.entity, Dummy())

    @listens
    def endure(self, event: Damaged) -> None:
        actor = self.zone.actors.get(event.target)
        if actor and actor.node.dummy:
            health = component_for_entity(actor.entity, Health)
            if health.has_fallen_to(0):
                health.amount = health.maximum
            dummy = component_for_entity(actor.entity, Dummy)
            dummy.mends_at = self.zone.tick + ticks(actor.node.dummy.mends)
            self.zone.at(dummy.mends_at, self._mend, actor, dummy)

    def _mend(self, actor: Actor, dummy: Dummy) -> None:
        if actor.present and self.zone.tick >= dummy.mends_at:
            self.emit(Restore(actor))
