"""Dead players come back at the tavern; dead enemies lie for a moment and are gone."""

from dataclasses import dataclass

from esper import add_component, component_for_entity, try_component

from mmo.engine.actor import Actor
from mmo.engine.bus import listens
from mmo.engine.system import System
from mmo.protocol.clock import ticks
from mmo.protocol.events import Died, Respawned
from mmo.systems.signals import GoHome, Restore


@dataclass(slots=True)
class Respawn:
    tick: int = 0


class RespawnSystem(System):
    def equip(self, actor: Actor) -> None:
        if respawn := try_component(actor.entity, Respawn):
            if not actor.alive:
                self.zone.at(respawn.tick, self._call_home, actor)
        elif actor.kind == "player":
            add_component(actor.entity, Respawn())

    def revive(self, player: Actor) -> None:
        player.alive = True
        self.emit(Restore(player))
        self.emit(Respawned(self.zone.time, player.id, player.id))

    @listens
    def start_waiting(self, event: Died) -> None:
        zone, dead = self.zone, self.zone.actors.get(event.target)
        if dead and dead.kind == "player":
            respawn = component_for_entity(dead.entity, Respawn)
            respawn.tick = zone.tick + ticks(zone.rules.combat.respawn)
            zone.at(respawn.tick, self._call_home, dead)
        elif dead:
            zone.at(zone.tick + ticks(zone.rules.combat.corpse), zone.despawn, dead)

    def _call_home(self, player: Actor) -> None:
        if player.present and not player.alive:
            self.emit(GoHome(player))
