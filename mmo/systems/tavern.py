"""Knows who is in the tavern. `reach` keeps attacks and heals from crossing its threshold."""

from esper import get_components

from mmo.engine.actor import Actor
from mmo.engine.bus import listens
from mmo.engine.system import System
from mmo.protocol.events import Dashed
from mmo.systems.movement import Pilot
from mmo.systems.signals import Relocate, Sheltered


class TavernSystem(System):
    def equip(self, actor: Actor) -> None:
        self._locate(actor)

    def process(self) -> None:
        terrain = self.zone.terrain
        if terrain.sanctuaries:
            for _entity, (player, _) in get_components(Actor, Pilot):
                if terrain.shelters(player.x, player.z) != player.sheltered:
                    self._locate(player)

    @listens
    def follow_relocation(self, request: Relocate) -> None:
        self._locate(request.actor)

    @listens
    def follow_dash(self, event: Dashed) -> None:
        self._locate(self.zone.actors[event.source])

    def _locate(self, actor: Actor) -> None:
        if actor.kind == "player":
            actor.sheltered = self.zone.terrain.shelters(actor.x, actor.z)
            if actor.sheltered:
                self.emit(Sheltered(actor))
